#include "tests/fuzz/exercise.h"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (const auto broken = tw::test::exercise(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size))))
        qFatal("Broken promise: %s", broken->constData());
    return 0;
}
