#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>

#include "judge/sandbox/launcher/confine.hpp"

namespace judge::launcher {
namespace {

namespace fs = std::filesystem;

void write_own(const std::string& name, const std::string& text) {
  const std::string path = "/proc/self/" + name;
  const Descriptor file(checked(open(path.c_str(), O_WRONLY | O_CLOEXEC), path));
  write_all(file.get(), text, path);
}

void unshare_mounts() {
  if (unshare(CLONE_NEWNS) != 0) {
    const std::string user = std::to_string(geteuid());
    const std::string group = std::to_string(getegid());
    checked(unshare(CLONE_NEWUSER | CLONE_NEWNS), "making a user namespace");
    write_own("setgroups", "deny");
    write_own("uid_map", user + " " + user + " 1");
    write_own("gid_map", group + " " + group + " 1");
  }
  checked(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "making mounts private");
}

Descriptor mount_empty_root() {
  const Descriptor tmpfs(checked(fsopen("tmpfs", FSOPEN_CLOEXEC), "fsopen"));
  checked(fsconfig(tmpfs.get(), FSCONFIG_CMD_CREATE, nullptr, nullptr, 0), "fsconfig");
  Descriptor root(checked(fsmount(tmpfs.get(), FSMOUNT_CLOEXEC, 0), "fsmount"));
  // Absolute paths still start below this mount, in the old root, until chroot().
  checked(move_mount(root.get(), "", AT_FDCWD, "/", MOVE_MOUNT_F_EMPTY_PATH), "mounting the new root");
  return root;
}

// Copies the way to `path` into the new root: its folders, its symbolic links and an empty stand-in
// for its end. Returns where it really is, or nothing if it does not exist.
fs::path copy_way(int root, const fs::path& path, int links_left = 40) {
  fs::path real = "/";
  for (const fs::path& part : path.relative_path()) {
    if (part.empty() || part == ".") continue;
    real = part == ".." ? real.parent_path() : real / part;
    struct stat status {};
    if (lstat(real.c_str(), &status) != 0) return {};
    // EEXIST is usual here. Any other failure shows when the stand-in is mounted over.
    const char* inside = real.c_str() + 1;
    if (S_ISDIR(status.st_mode)) {
      mkdirat(root, inside, 0755);
    } else if (!S_ISLNK(status.st_mode)) {
      mknodat(root, inside, S_IFREG | 0444, 0);
    } else {
      const fs::path target = fs::read_symlink(real);
      if (links_left == 0 || (symlinkat(target.c_str(), root, inside) != 0 && errno != EEXIST)) return {};
      real = copy_way(root, real.parent_path() / target, links_left - 1);
      if (real.empty()) return {};
    }
  }
  return real;
}

void restrict_mount(int tree, bool writable, unsigned flags) {
  mount_attr attributes{.attr_set = MOUNT_ATTR_NOSUID | (writable ? 0U : MOUNT_ATTR_RDONLY)};
  checked(mount_setattr(tree, "", AT_EMPTY_PATH | flags, &attributes, sizeof attributes), "mount_setattr");
}

void bind_into(int root, const Grant& grant) {
  const Descriptor tree(
      checked(open_tree(AT_FDCWD, grant.path.c_str(), OPEN_TREE_CLONE | OPEN_TREE_CLOEXEC | AT_RECURSIVE),
              grant.path));
  // A device can be written through a read-only mount, which keeps its times as they are.
  restrict_mount(tree.get(), grant.writable && grant.path != "/dev/null", AT_RECURSIVE);
  checked(move_mount(tree.get(), "", root, grant.path.c_str() + 1, MOVE_MOUNT_F_EMPTY_PATH), grant.path);
}

}  // namespace

void enter_private_root(const std::vector<Grant>& grants, bool with_proc, const std::string& executable) {
  unshare_mounts();
  const Descriptor root = mount_empty_root();

  std::vector<Grant> mounts;
  for (const Grant& grant : grants) {
    if (fs::path real = copy_way(root.get(), grant.path); !real.empty())
      mounts.push_back({real, grant.writable});
  }
  if (with_proc) {
    // Runtimes find themselves through /proc/self/exe, and programs open /dev/stdin.
    mounts.push_back({copy_way(root.get(), "/proc"), false});
    for (const char* link : {"/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd"}) {
      std::error_code missing;
      const fs::path target = fs::read_symlink(link, missing);
      if (!missing) checked(symlinkat(target.c_str(), root.get(), link + 1), link);
    }
  } else if (const fs::path real = copy_way(root.get(), executable); real.has_filename()) {
    for (const char* folder : {"proc", "proc/self"}) checked(mkdirat(root.get(), folder, 0755), folder);
    checked(symlinkat(real.c_str(), root.get(), "proc/self/exe"), "/proc/self/exe");
  }

  std::ranges::sort(mounts, {}, &Grant::path);  // a folder before what it holds
  for (auto grant = mounts.begin(); grant != mounts.end(); ++grant) {
    const auto covers = [&](const Grant& earlier) {
      return (earlier.writable || !grant->writable) && (grant->path + "/").starts_with(earlier.path + "/");
    };
    if (std::none_of(mounts.begin(), grant, covers)) bind_into(root.get(), *grant);
  }
  restrict_mount(root.get(), false, 0);
  checked(fchdir(root.get()), "entering the new root");
  checked(chroot("."), "chroot");
}

}  // namespace judge::launcher
