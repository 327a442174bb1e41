#include <gtest/gtest.h>

#include <vector>

#include "floodfront/error.hpp"
#include "floodfront/labels.hpp"

namespace floodfront::test {
namespace {

TEST(ExpandLabels, GrowsARowInPlaceAndGivesATieToTheLeastLabel) {
  std::vector<std::uint8_t> labels{9, 0, 0, 0, 4, 0, 0, 0};
  expand_labels({.labels = std::span(labels), .width = 8, .height = 1}, 2);
  EXPECT_EQ(labels, (std::vector<std::uint8_t>{9, 9, 4, 4, 4, 4, 4, 0}));
}

TEST(ExpandLabels, MeasuresAVolumeByItsSpacing) {
  std::vector<std::uint16_t> labels(12);
  labels[0] = 700;
  expand_labels({.labels = std::span(labels), .width = 3, .height = 2, .depth = 2, .spacing = {1, 3, 2}}, 2);
  EXPECT_EQ(labels, (std::vector<std::uint16_t>{700, 700, 700, 0, 0, 0, 700, 0, 0, 0, 0, 0}));
}

TEST(ExpandLabels, LeavesTheLabelsAsTheyWereIfItRefuses) {
  const std::vector<std::uint32_t> before{1, 0, 0, 0};
  std::vector<std::uint32_t> labels = before;
  EXPECT_THROW(expand_labels({.labels = std::span(labels), .width = 3, .height = 1}, 1), Error);
  EXPECT_THROW(expand_labels({.labels = std::span(labels), .width = -2, .height = -2}, 1), Error);
  EXPECT_THROW(expand_labels({.labels = std::span(labels), .width = 2, .height = 2}, -1), Error);
  EXPECT_THROW(expand_labels({.width = 2, .height = 2}, 1), Error);
  EXPECT_EQ(labels, before);
}

}  // namespace
}  // namespace floodfront::test
