#include "tests/ui/driver.h"

#include <QApplication>
#include <QDir>
#include <QPlainTextEdit>
#include <QTemporaryDir>

#include <csignal>

using namespace jobfit;
using namespace jobfit::testing;

class TrialDialogTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    /// From the first page to the open dialog, with this command typed.
    static void openWith(const QString& command) {
        Driver::press(Qt::Key_N, Qt::AltModifier);
        Driver::press(Qt::Key_N, Qt::AltModifier);
        Driver::press(Qt::Key_M, Qt::AltModifier);
        QTRY_VERIFY(QApplication::focusWidget() != nullptr &&
                    QApplication::focusWidget()->objectName() == "trialCommand");
        Driver::type(command);
    }
    static QString textOf(const Driver& driver, const QString& name) {
        const auto* view = driver.shown<QPlainTextEdit>(name);
        return view != nullptr ? view->toPlainText() : QString();
    }

private slots:
    void init() {
        m_folder.emplace();
        QDir::setCurrent(m_folder->path());
        qunsetenv("SLURM_CONF");
    }

    void aRunHereFillsThePeaks() {
        const Driver driver;
        openWith(programPath("../tests/known-load") + " private-workers 150 1; echo '<b>done'");
        Driver::press(Qt::Key_T, Qt::AltModifier);
        Driver::press(Qt::Key_S, Qt::AltModifier);
        QTRY_VERIFY(driver.text("trialStatus").startsWith("Finished"));
        QVERIFY(textOf(driver, "trialOutput").startsWith("<b>done\n"));
        QCOMPARE(driver.sizing().needs.ram.peak.source, Source::Measured);
        QVERIFY(driver.sizing().needs.ram.peak.value >= mebibyte * 150);
        QVERIFY(driver.plan().job.command.contains("private-workers"));
        Driver::press(Qt::Key_Escape);
        QVERIFY(driver.shown("evidenceCharts0"));
    }

    void stopLeavesNoProcess() {
        const Driver driver;
        openWith("(trap '' TERM; setsid sleep 300 & echo $!); sleep 300");
        Driver::press(Qt::Key_T, Qt::AltModifier);
        Driver::press(Qt::Key_S, Qt::AltModifier);
        QTRY_VERIFY(textOf(driver, "trialOutput").toInt() > 0);
        const int stubborn = textOf(driver, "trialOutput").toInt();
        QTRY_VERIFY(driver.shown("liveCharts")->accessibleDescription().contains(QRegularExpression("RAM: \\d")));
        Driver::press(Qt::Key_S, Qt::AltModifier);
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("trialStatus").startsWith("Stopped"), 20'000);
        QCOMPARE(kill(stubborn, 0), -1);
        QVERIFY(!driver.sizing().needs.time.value);
    }

    void aFailedCommandChangesNoPeak() {
        const Driver driver;
        openWith("no-such-program");
        Driver::press(Qt::Key_T, Qt::AltModifier);
        Driver::press(Qt::Key_S, Qt::AltModifier);
        QTRY_VERIFY(driver.text("trialStatus").contains("failed"));
        QVERIFY(!driver.sizing().needs.ram.value);
    }

    void aLoginNodeOffersTheCluster() {
        writeFile(m_folder->filePath("slurm.conf"), {});
        qputenv("SLURM_CONF", m_folder->filePath("slurm.conf").toUtf8());
        Driver driver;
        writeFile(m_folder->filePath("plan.toml"), "plan_format = 1\ncluster = 'pace-ice'\n");
        driver.wizard().open(m_folder->filePath("plan.toml"));
        Driver::press(Qt::Key_1, Qt::AltModifier);
        openWith("python train.py");
        QVERIFY(Driver::tabTo("trialAccount"));
        Driver::type("course");
        const QString script = textOf(driver, "trialScript");
        QVERIFY(script.contains("bin/jobfit-cli\" measure") && script.contains("--time=00:15:00"));
        QVERIFY(driver.text("trialSteps").contains("salloc --account=course"));
        driver.willAnswer({m_folder->filePath("t.sbatch")});
        Driver::press(Qt::Key_S, Qt::AltModifier);
        QTRY_COMPARE(contentsOf(m_folder->filePath("t.sbatch")), script);
        QCOMPARE(driver.plan().job.account, "course");
        QVERIFY(!driver.plan().shape.trial);
    }
};

QTEST_MAIN(TrialDialogTest)
#include "trial_dialog_test.moc"
