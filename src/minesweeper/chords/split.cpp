// Chords that are neighbours or share a mine or a lone cell form a cluster. Clusters still meet at
// openings, but that does no harm unless they lie on a cycle: each further part that hits an opening
// counts one unit too many, and also one group too many, and the two cancel.
#include "minesweeper/chords/split.hpp"

#include <algorithm>

#include "minesweeper/disjoint_sets.hpp"

namespace floodfront::chords {
namespace {

DisjointSets<int> clusters_of(const Problem& problem, std::span<const int> chords, Budget& budget) {
  DisjointSets<int> clusters(problem.size());
  Choice present(problem.size());
  std::vector<int> last_user(problem.item_count(), -1);
  for (const int chord : chords) {
    budget.spend();
    present[chord] = true;
    for (const int near : problem.neighbours[chord])
      if (present[near]) clusters.unite(chord, near);
    for (const int item : problem.items[chord]) {
      if (last_user[item] >= 0 && problem.kinds[item] != Item::kOpening)
        clusters.unite(chord, last_user[item]);
      last_user[item] = chord;
    }
  }
  return clusters;
}

/// Unites the clusters of each biconnected block of the graph of clusters and openings (Hopcroft and
/// Tarjan, 1973). A cluster is the vertex of its least chord; openings come after the chords.
void unite_cycles(const Lists& edges, int chords, DisjointSets<int>& clusters, Budget& budget) {
  struct PathStep {
    int vertex;
    int next_edge;
    int low;  // the least depth that an edge from the subtree reaches
  };
  std::vector<int> depths(edges.size(), -1);
  std::vector<PathStep> path;
  for (int root = 0; root < chords; ++root) {
    if (depths[root] >= 0) continue;
    depths[root] = 0;
    for (path.push_back({root, 0, 0}); !path.empty();) {
      budget.spend();
      PathStep& visit = path.back();
      const int depth = depths[visit.vertex];
      if (visit.next_edge < std::ssize(edges[visit.vertex])) {
        const int next = edges[visit.vertex][visit.next_edge++];
        if (depths[next] >= 0) {
          visit.low = std::min(visit.low, depths[next]);
        } else {
          depths[next] = depth + 1;
          path.push_back({next, 0, depth + 1});
        }
        continue;
      }
      // A cluster whose subtree reaches above its parent, an opening, is on a cycle with its grandparent.
      if (visit.vertex < chords && depth >= 2 && visit.low < depth - 1)
        clusters.unite(visit.vertex, path[depth - 2].vertex);
      if (depth > 0) path[depth - 1].low = std::min(path[depth - 1].low, visit.low);
      path.pop_back();
    }
  }
}

/// `chords` under the least member of their set.
Lists members_of(DisjointSets<int>& sets, std::span<const int> chords, int size, Budget& budget) {
  Lists leaders;
  auto next = chords.begin();
  budget.pass(size, [&](int chord) {
    if (next != chords.end() && *next == chord) leaders.add(sets.find(*next++));
    leaders.end_list();
  });
  return leaders.transposed(size, budget);
}

}  // namespace

Lists independent_parts(const Problem& problem, std::span<const int> chords, Budget& budget) {
  DisjointSets<int> clusters = clusters_of(problem, chords, budget);
  Lists edges;
  const Lists members = members_of(clusters, chords, problem.size(), budget);
  for (int cluster = 0; cluster < problem.size(); ++cluster) {
    budget.spend(1 + std::ssize(members[cluster]));
    for (const int chord : members[cluster])
      for (const int item : problem.items[chord])
        if (problem.kinds[item] == Item::kOpening) edges.add(problem.size() + item);
    edges.end_list();
  }
  const Lists back = edges.transposed(problem.size() + problem.item_count(), budget);
  for (int opening = problem.size(); opening < back.size(); ++opening) {
    budget.spend();
    for (const int cluster : back[opening]) edges.add(cluster);
    edges.end_list();
  }
  unite_cycles(edges, problem.size(), clusters, budget);

  const Lists by_leader = members_of(clusters, chords, problem.size(), budget);
  Lists parts;
  for (int leader = 0; leader < problem.size(); ++leader) {
    for (const int chord : by_leader[leader]) parts.add(chord);
    if (!by_leader[leader].empty()) parts.end_list();
  }
  return parts;
}

}  // namespace floodfront::chords
