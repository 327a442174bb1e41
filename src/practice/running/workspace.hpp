#pragma once

#include <string>
#include <string_view>

namespace floodfront::practice {

/// A private temporary folder, which is removed with all that it holds.
class Workspace {
 public:
  Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  [[nodiscard]] const std::string& folder() const { return folder_; }
  [[nodiscard]] std::string path(std::string_view name) const;

  /// Both return the path.
  std::string write(std::string_view name, std::string_view bytes) const;
  std::string make_folder(std::string_view name) const;

 private:
  std::string folder_;
};

}  // namespace floodfront::practice
