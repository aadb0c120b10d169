#include "judge/sandbox/launcher/confine.hpp"

#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <cstdint>

namespace judge::launcher {
namespace {

// From the kernel's userspace-api/landlock.rst; Debian 12's headers stop at version 2.
constexpr std::uint64_t rights_of_version_1 = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
constexpr std::uint64_t refer_right = 1 << 13;     // version 2
constexpr std::uint64_t truncate_right = 1 << 14;  // version 3; before it, seccomp stands in

constexpr std::uint64_t read_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t file_rights = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                      LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;

}  // namespace

Descriptor make_landlock_ruleset(const std::vector<Grant>& grants) {
  const long version =
      checked(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION), "Landlock");
  const landlock_ruleset_attr handled{.handled_access_fs = rights_of_version_1 |
                                                           (version >= 2 ? refer_right : 0) |
                                                           (version >= 3 ? truncate_right : 0)};
  Descriptor ruleset(checked(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0), "Landlock"));

  for (const Grant& grant : grants) {
    const Descriptor place(open(grant.path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status {};
    if (fstat(place.get(), &status) != 0) continue;
    std::uint64_t rights = grant.writable ? handled.handled_access_fs : read_rights;
    if (!S_ISDIR(status.st_mode)) rights &= file_rights;
    const landlock_path_beneath_attr rule{.allowed_access = rights, .parent_fd = place.get()};
    checked(syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0), grant.path);
  }
  return ruleset;
}

void drop_capabilities() {
  // Under no_new_privs, exec grants no capability that the caller lacks.
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  const std::array<__user_cap_data_struct, 2> none{};
  checked(syscall(SYS_capset, &header, none.data()), "dropping capabilities");
}

}  // namespace judge::launcher
