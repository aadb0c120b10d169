// Ctrl-C unwinds the stack, so that destructors remove every process and temporary file.
#pragma once

namespace judge {

// Not a std::exception: code that turns failures into JE lets it pass.
struct Interrupted {
  int signal;
};

// From now on SIGINT, SIGTERM and SIGHUP stop every box and make throw_if_interrupted() throw.
void catch_interrupts();
void throw_if_interrupted();

// Becomes readable, and stays so, at the first interrupt.
int interrupt_descriptor();

}  // namespace judge
