#include "tests/support/history_model.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tw::test {

class HistoryModelTest : public QObject
{
    Q_OBJECT

private slots:
    /// MODEL_STEPS makes it longer, and MODEL_SEED another run.
    void noLinkBreaksAndUndoGivesBackEveryByte()
    {
        constexpr int stepsPerSession = 50;
        const int steps = std::max(qEnvironmentVariableIntValue("MODEL_STEPS"), 1000);
        const int firstSeed = qEnvironmentVariableIntValue("MODEL_SEED");
        for (int seed = firstSeed; seed < firstSeed + steps / stepsPerSession; ++seed) {
            HistoryModel model(seed);
            const QString fault = model.run(stepsPerSession);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
        }
    }
};

TILEWRIGHT_SUITE(HistoryModelTest);

} // namespace tw::test

#include "history_model_test.moc"
