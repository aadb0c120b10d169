# The built-in languages. docs/languages.md describes the fields.
c:
  family: c
  endings: [.c]
  sample: "int main(void) { return 0; }"
  tool: gcc
  package: gcc
  compile: ["{tool}", "{flags}", -O2, -pipe, -DONLINE_JUDGE, -DEVAL, -I., -o, program, -x, c, "{sources}", -lm]
  flags: [-std=gnu17, -fmax-errors=20]
  run: ["{folder}/program"]
clang-c: {like: c, tool: clang, package: clang, flags: [-std=gnu17]}

cpp:
  family: cpp
  endings: [.cpp, .cc, .cxx, .c++, .C]
  sample: "#include <vector>\nint main() { return std::vector<int>(1)[0]; }"
  tool: g++
  package: g++
  compile: ["{tool}", "{flags}", -O2, -pipe, -DONLINE_JUDGE, -DEVAL, -I., -o, program, -x, c++, "{sources}"]
  flags: [-std=gnu++20, -fmax-errors=20]
  # Each standard claims names, such as size and byte, that older programs use as globals.
  retry_flags: [-std=gnu++17, -std=gnu++14]
  precompile: true
  run: ["{folder}/program"]
cpp20: {like: cpp, retry_flags: []}
cpp17: {like: cpp20, flags: [-std=gnu++17, -fmax-errors=20]}
cpp14: {like: cpp20, flags: [-std=gnu++14, -fmax-errors=20]}
clang-cpp20: {like: cpp20, tool: clang++, package: clang, flags: [-std=gnu++20], precompile: false}
clang-cpp17: {like: clang-cpp20, flags: [-std=gnu++17]}
clang-cpp14: {like: clang-cpp20, flags: [-std=gnu++14]}

python:
  family: python3
  endings: [.py, .py3]
  sample: "import sys"
  tool: python3
  package: python3
  locate:
    - "{tool}"
    - -Ic
    - import sys; print(sys.executable, sys.prefix + '/pyvenv.cfg', sys.prefix + '/lib', sys.base_prefix + '/lib', sep='\n')
  compile: ["{tool}", -Im, py_compile, "{sources}"]
  run: ["{tool}", -B, "{entry}"]
pypy:
  like: python
  tool: pypy3
  package: pypy3
  # By default the young generation follows the CPU's cache, which can exceed the memory limit.
  environment: [PYPY_GC_NURSERY=4MB]

java:
  family: java
  endings: [.java]
  sample: "class Main { public static void main(String[] words) {} }"
  tool: javac
  package: default-jdk-headless
  compile: ["{tool}", -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -J-Xms64m, -J-Xmx1g,
            -encoding, UTF-8, "-proc:none", -d, ., "{sources}"]
  # The heap starts small and may outgrow the limit, so that resident memory decides MLE here too.
  run: ["{root}/bin/java", -XX:+UseSerialGC, -XX:-UsePerfData, -XX:+DisplayVMOutputToStderr, -Xlog:disable, -Xms48m,
        -Xmn24m, -Xmx16g, -XX:MinHeapFreeRatio=20, -Xss1g, -cp, ., "{class}"]
  readable: ["{root}/bin", "{root}/conf", /etc/java-*]

rust:
  family: rust
  endings: [.rs]
  sample: "fn main() {}"
  tool: rustc
  package: rustc
  locate: [/bin/sh, -c, 'root=$("$0" --print sysroot) && echo "$root/bin/rustc"', "{tool}"]
  # Rust's own linker needs a whole /proc, which the sandbox may lack.
  compile: ["{tool}", -Clink-arg=-fuse-ld=bfd, --edition=2021, -O, -Cstrip=debuginfo,
            --crate-name=program, "{entry}"]
  compile_seconds: 30
  run: ["{folder}/program"]

go:
  family: go
  endings: [.go]
  sample: "package main; func main() {}"
  tool: go
  package: golang-go
  locate: [/bin/sh, -c, 'root=$("$0" env GOROOT) && echo "$root/bin/go"', "{tool}"]
  compile: ["{tool}", build, -o, program, "{sources}"]
  # From Go 1.20 each build also compiles the standard packages that it uses.
  compile_seconds: 90
  run: ["{folder}/program"]
  environment: ["GOROOT={root}", CGO_ENABLED=0, GO111MODULE=off, GOTOOLCHAIN=local, "GOMEMLIMIT={memory_mib}MiB"]
  readable: ["{root}/src", "{root}/pkg", "{root}/VERSION", "{root}/go.env", /usr/share/go-*]

pascal:
  family: pascal
  endings: [.pas, .pp, .dpr]
  sample: "begin end."
  tool: fpc
  package: fp-compiler
  compile: ["{tool}", -O2, -Sgic, -XS, -l-, -v0e, -dONLINE_JUDGE, -oprogram, "{entry}"]
  run: ["{folder}/program"]
  readable: [/etc/fpc*.cfg]
