#include "io/output.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>

namespace floodfront::test {
namespace {

namespace fs = std::filesystem;

class Outputs : public testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(mkdtemp(folder_.data()), nullptr); }
  void TearDown() override { fs::remove_all(folder_); }

  [[nodiscard]] std::string path(const std::string& name) const { return folder_ + "/" + name; }
  [[nodiscard]] auto files() const { return std::distance(fs::directory_iterator(folder_), {}); }
  [[nodiscard]] std::string text(const std::string& name) const {
    std::ifstream file(path(name));
    return {std::istreambuf_iterator<char>(file), {}};
  }

 private:
  std::string folder_ = testing::TempDir() + "floodfront-XXXXXX";
};

TEST_F(Outputs, RefuseAFileThatAppearsMeanwhile) {
  {
    Output slow(path("a"), IfExists::kRefuse);
    slow.write("slow");
    write_file(path("a"), "quick", IfExists::kRefuse);
    EXPECT_THROW(slow.commit(), NameTaken);
  }
  EXPECT_THROW(Output(path("a"), IfExists::kRefuse), NameTaken);
  EXPECT_EQ(text("a"), "quick");
  EXPECT_EQ(files(), 1);
}

TEST_F(Outputs, FollowAChainOfLinksToNoFile) {
  fs::create_directory(path("deep"));
  fs::create_symlink("deep/second", path("first"));
  fs::create_symlink("../target", path("deep/second"));
  EXPECT_THROW(refuse_same_file(path("first"), path("target"), "another output"), Error);
  for (const IfExists if_exists : {IfExists::kReplace, IfExists::kRefuse}) {
    write_file(path("first"), "bytes", if_exists);
    EXPECT_EQ(text("target"), "bytes");
    EXPECT_TRUE(fs::is_symlink(path("first")) && fs::is_symlink(path("deep/second")));
    fs::remove(path("target"));
  }
}

TEST_F(Outputs, LeaveALinkThatCannotBeFollowed) {
  fs::create_symlink("loop", path("loop"));
  fs::create_symlink("no-folder/file", path("lost"));
  for (const char* name : {"loop", "lost"}) {
    EXPECT_THROW(write_file(path(name), "bytes"), Error);
    EXPECT_TRUE(fs::is_symlink(path(name)));
  }
  EXPECT_EQ(files(), 2);
}

}  // namespace
}  // namespace floodfront::test
