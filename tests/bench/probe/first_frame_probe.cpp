// Preloaded by scripts/bench into a Qt 5 or Qt 6 program, so that two editors are timed alike.
// It prints the milliseconds from $FIRST_FRAME_SINCE to the first painted frame, and the
// resident kilobytes three seconds later. Then it ends the program.

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <mutex>
#include <thread>

#include <dlfcn.h>
#include <unistd.h>

namespace {

void report(double milliseconds)
{
    std::this_thread::sleep_for(std::chrono::seconds(3));
    long total = 0;
    long resident = 0;
    std::ifstream("/proc/self/statm") >> total >> resident;
    std::cout << milliseconds << ' ' << resident * sysconf(_SC_PAGESIZE) / 1024 << '\n' << std::flush;
    std::_Exit(0);
}

} // namespace

#define END_PAINT_SYMBOL "_ZN13QBackingStore8endPaintEv"

/// Stands in for QBackingStore::endPaint(), which follows the painting of each frame.
[[gnu::visibility("default")]] void endPaint(void *store) asm(END_PAINT_SYMBOL);

void endPaint(void *store)
{
    reinterpret_cast<void (*)(void *)>(dlsym(RTLD_NEXT, END_PAINT_SYMBOL))(store);
    static std::once_flag first;
    std::call_once(first, [] {
        const auto since = std::chrono::nanoseconds(std::atoll(std::getenv("FIRST_FRAME_SINCE")));
        const std::chrono::duration<double, std::milli> elapsed =
            std::chrono::system_clock::now().time_since_epoch() - since;
        std::thread(report, elapsed.count()).detach();
    });
}
