#include "judge/base/interrupt.hpp"

#include <sys/eventfd.h>

#include <atomic>
#include <csignal>

#include "judge/base/descriptor.hpp"

namespace judge {
namespace {

std::atomic<int> caught_signal;

void on_interrupt(int signal) {
  const int saved_errno = errno;
  caught_signal = signal;
  eventfd_write(interrupt_descriptor(), 1);
  errno = saved_errno;
}

}  // namespace

int interrupt_descriptor() {
  static const int descriptor = checked(eventfd(0, EFD_CLOEXEC), "eventfd");
  return descriptor;
}

void catch_interrupts() {
  interrupt_descriptor();  // the handler must not be the one to create it
  struct sigaction action {};
  action.sa_handler = on_interrupt;
  action.sa_flags = SA_RESTART | SA_RESETHAND;  // a second Ctrl-C ends the judge at once
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    sigaction(signal, &action, &before);
    if (signal == SIGHUP && before.sa_handler == SIG_IGN) sigaction(signal, &before, nullptr);  // nohup
  }
}

void throw_if_interrupted() {
  if (const int signal = caught_signal) throw Interrupted{signal};
}

}  // namespace judge
