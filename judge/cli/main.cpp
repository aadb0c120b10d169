#include "judge/cli/dispatch.hpp"

int main(int argc, char** argv) { return judge::run_command_line({argv + 1, argv + argc}); }
