#include "core/search/fingerprint.h"
#include "tests/support/suite.h"

namespace tw::test {

class FingerprintTest : public QObject
{
    Q_OBJECT

private slots:
    void everyBitOfAnArrayOfAnySizeCounts()
    {
        for (int size = 1; size < 140; ++size) {
            StateSet seen;
            for (int bit = 0; bit < size; ++bit) {
                QBitArray bits(size);
                bits.setBit(bit);
                QVERIFY(seen.insert(Fingerprint().addBits(bits)));
            }
        }
    }
};

TILEWRIGHT_SUITE(FingerprintTest);

} // namespace tw::test

#include "fingerprint_test.moc"
