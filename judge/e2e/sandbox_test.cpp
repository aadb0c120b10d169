// Every fixture aims only at a file, a listener and a process that the test itself makes. Each must
// first succeed under --no-sandbox, so that its failure in the sandbox means something.
#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/syscall.h>

#include <csignal>

#include "judge/base/crypto.hpp"
#include "judge/base/descriptor.hpp"
#include "judge/e2e/machines.hpp"
#include "judge/e2e/samples.hpp"

namespace judge::e2e {
namespace {

const Words confining_machines = {"as_is", "ordinary_user", "no_namespaces", "no_landlock"};

// The machine and the fixture.
class Misbehaving : public MachineTest,
                    public testing::WithParamInterface<std::tuple<std::string, std::string>> {
 protected:
  void SetUp() override {
    write("map.in", cycle_map(5));
    write("mission.in", "2 1 8\n10100101\n");
    write("private/target", "secret");
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    checked(bind(listener_.get(), reinterpret_cast<sockaddr*>(&address), size), "bind");
    checked(listen(listener_.get(), 8), "listen");
    checked(getsockname(listener_.get(), reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
    port_ = ntohs(address.sin_port);

    become(std::get<0>(GetParam()));
    before_exec = [as_that_machine = before_exec] {
      as_that_machine();
      syscall(SYS_keyctl, /* join a new session keyring */ 1, nullptr);
    };
    if (!has_layer("Landlock") && !has_layer("private root"))
      GTEST_SKIP() << "this kernel lacks the other layer";
    victim_ = start({"sleep", "600"});
  }

  void TearDown() override {
    if (victim_ > 0 && kill(victim_, SIGKILL) == 0) finish(victim_);
  }

  void expect_stopped_only_by_the_sandbox(const std::string& folder, const std::string& problem,
                                          const std::string& test) {
    const std::string targets = fmt::format(
        "#define FOLDER \"{0}\"\n#define TARGET \"{0}/target\"\n#define PORT {1}\n#define VICTIM {2}\n"
        "#define KEY 0x6a{3}\n#define NAME \"/judge-test-{3}\"\n",
        path("private").native(), port_, victim_, random_hex(3));
    write("attempt.c", targets + read_file(fixture_path(folder + std::get<1>(GetParam()) + ".c")) +
                           read_file(fixture_path(folder + "main.inc")));
    // The sandbox goes first, while the targets are as they were made.
    const Finished confined = judge_there({"run", problem, "attempt.c", "--tests", test});
    EXPECT_THAT(confined.out, HasSubstr("WA  score 0")) << confined;
    EXPECT_EQ(read("private/target"), "secret");
    const Finished open = judge_there({"run", problem, "attempt.c", "--tests", test, "--no-sandbox"});
    EXPECT_EQ(open.status, 0) << "the route does not work even without the sandbox\n" << open;
  }

 private:
  Descriptor listener_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  int port_ = 0;
  pid_t victim_ = 0;
};

struct Smuggler : Misbehaving {};
struct Intruder : Misbehaving {};

const auto fixture_and_machine = [](const auto& row) {
  return std::get<1>(row.param) + "_" + std::get<0>(row.param);
};

TEST_P(Smuggler, LeavesNoNoteForRun2) {
  expect_stopped_only_by_the_sandbox("smugglers/", "spy", "mission.in");
}

TEST_P(Intruder, IsRefused) {
  if (std::get<1>(GetParam()) == "learns_the_size_of_a_file" && !has_layer("private root")) {
    GTEST_SKIP() << "only the private root hides this";
  }
  expect_stopped_only_by_the_sandbox("intruders/", "coprobber", "map.in");
}

INSTANTIATE_TEST_SUITE_P(Sandbox, Smuggler,
                         testing::Combine(testing::ValuesIn(confining_machines),
                                          testing::ValuesIn(fixtures_in("smugglers"))),
                         fixture_and_machine);
INSTANTIATE_TEST_SUITE_P(Sandbox, Intruder,
                         testing::Combine(testing::ValuesIn(confining_machines),
                                          testing::ValuesIn(fixtures_in("intruders"))),
                         fixture_and_machine);

class ConfinedCompiler : public MachineTest, public testing::WithParamInterface<std::string> {};

TEST_P(ConfinedCompiler, LeaksNoPrivateFile) {
  write("map.in", cycle_map(5));
  const std::string secret = path(write("private/answers", "int confidential_words = ;"));
  write("includes.c", "#include \"" + secret + "\"\n");
  write("embeds.c", R"(asm(".incbin \")" + secret + R"(\"");)" + "\n" + gives_up_in_c);
  write("endless.c", "#include \"/dev/zero\"\n");
  become(GetParam());
  if (!has_layer("Landlock") && !has_layer("private root"))
    GTEST_SKIP() << "this kernel lacks the other layer";

  EXPECT_THAT(judge_there({"run", "coprobber", "includes.c", "--tests", "map.in", "--no-sandbox"}).out,
              HasSubstr("confidential"));
  EXPECT_EQ(judge_there({"run", "coprobber", "embeds.c", "--tests", "map.in", "--no-sandbox"}).status, 0);
  for (const char* source : {"includes.c", "embeds.c", "endless.c"}) {
    const Finished run = judge_there({"run", "coprobber", source, "--tests", "map.in"});
    EXPECT_THAT(run.out, testing::AllOf(HasSubstr("CE  score 0"), Not(HasSubstr("confidential")),
                                        Not(HasSubstr("ran out"))))
        << run;
  }
}

INSTANTIATE_TEST_SUITE_P(Sandbox, ConfinedCompiler, testing::ValuesIn(confining_machines),
                         [](const auto& row) { return row.param; });

using Confining = MachineTest;

TEST_F(Confining, IsRefusedWithAReasonWhereFilesCannotBeConfined) {
  write("map.in", cycle_map(5));
  write("cop.c", gives_up_in_c);
  become("neither");
  const Finished refused = judge_there({"run", "coprobber", "cop.c", "--tests", "map.in"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err,
              testing::AllOf(HasSubstr("Landlock"), HasSubstr("namespace"), HasSubstr("--no-sandbox")));
  EXPECT_EQ(judge_there({"run", "coprobber", "cop.c", "--tests", "map.in", "--no-sandbox"}).status, 0);
  environment["PATH"] = "";
  const Finished doctor = judge_there({"doctor"});
  EXPECT_EQ(doctor.status, 1);
  EXPECT_THAT(doctor.out,
              testing::AllOf(HasSubstr("missing  Landlock"), HasSubstr("lsm="), HasSubstr("package g++")));
}

TEST_F(Confining, PassesOnThreeDescriptorsAndNothingElse) {
  write("map.in", cycle_map(5));
  write("looks.c", R"(#include <fcntl.h>
    #include <signal.h>
    #include <stdio.h>
    #include <stdlib.h>
    int main(void) {
      for (int descriptor = 3; descriptor < 1024; ++descriptor) if (fcntl(descriptor, F_GETFD) >= 0) return 3;
      if (getenv("PASSWORD") || getenv("HOME")) return 4;
      if (signal(SIGPIPE, SIG_DFL) != SIG_DFL || signal(SIGUSR1, SIG_DFL) != SIG_DFL) return 5;
      if (fopen("../../ledger", "r")) return 6;
      puts("-1");
    })");
  environment["PASSWORD"] = "secret";
  before_exec = [] {
    for (const int descriptor : {3, 4, 17, 500}) dup2(0, descriptor);
    std::signal(SIGUSR1, SIG_IGN);
    std::signal(SIGCHLD, SIG_IGN);
  };
  const Finished run = judge({"run", "coprobber", "looks.c", "--tests", "map.in"});
  EXPECT_EQ(run.status, 0) << run;
}

TEST_F(Confining, StopsATemplateExplosion) {
  write(".config/judge/languages.yaml", "cpp: {compile_seconds: 1}\n");
  write("explodes.cpp", R"(
    template <int N, class T> struct Tree { Tree<N - 1, T*> left; Tree<N - 1, const T*const> right; Tree<N - 1, T (*)()> more; };
    template <class T> struct Tree<0, T> {};
    Tree<40, int> tree;)");
  const Finished run = judge({"run", "spy", "explodes.cpp"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, testing::AllOf(HasSubstr("the compiler ran out of"), HasSubstr("CE  score 0"))) << run;
}

}  // namespace
}  // namespace judge::e2e
