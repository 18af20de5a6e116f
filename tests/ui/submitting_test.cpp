#include "core/planner/state_folder.h"
#include "tests/support/sandbox.h"
#include "tests/ui/driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QSettings>
#include <QTableWidget>

#include <csignal>

using namespace jobfit;
using namespace jobfit::testing;

/// The wizard on a real Slurm.
class SubmittingTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 60'000;
    Sandbox m_slurm{{}, false};
    QTemporaryDir m_folder;

    [[nodiscard]] qsizetype jobCount() const {
        return m_slurm.client("squeue", {"-h", "-t", "all"}).output.count('\n');
    }

    static void detect(Driver& driver) {
        driver.wizard().start();
        QTRY_COMPARE(driver.shown<QComboBox>("cluster")->currentText(), "sandbox (this cluster)");
    }

    static void toTheScript(Driver& driver) {
        Driver::enterPeaks("6\t0\t10\t1\t4");
        Driver::type("\n\nbig\t" + QString(holding300Megabytes));
        Driver::press(Qt::Key_N, Qt::AltModifier);
        QVERIFY(driver.text("script").contains("--mem=12G"));
    }

    void submit(Driver& driver, const QString& name) {
        driver.willAnswer({m_folder.filePath(name), QMessageBox::Yes});
        Driver::press(Qt::Key_U, Qt::AltModifier);
        QTRY_VERIFY(driver.hasAnsweredAll());
    }

private slots:
    void initTestCase() {
        QCOMPARE(m_slurm.problem(), QString());
        m_slurm.enter();
    }

    void init() {
        QSettings().clear();
        QDir(stateFolder()).removeRecursively();
    }

    void anOversizedJobIsLearntFromAndSubmittedSmaller() {
        Driver driver;
        detect(driver);
        toTheScript(driver);
        QCOMPARE(driver.text("jobState"), "Not checked");
        Driver::press(Qt::Key_E, Qt::AltModifier);
        QTRY_COMPARE(driver.text("jobState"), "Accepted");
        driver.willAnswer({m_folder.filePath("big one.sbatch"), QMessageBox::Cancel});
        Driver::press(Qt::Key_U, Qt::AltModifier);
        QCOMPARE(jobCount(), 0);
        driver.willAnswer({QMessageBox::Yes});
        Driver::press(Qt::Key_U, Qt::AltModifier);
        Driver::press(Qt::Key_U, Qt::AltModifier);
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("jobState").endsWith("COMPLETED"), patienceMs);
        QCOMPARE(jobCount(), 1);
        QCOMPARE(QDir(m_folder.path()).entryList({"big-*.out"}).size(), 1);

        QTRY_VERIFY_WITH_TIMEOUT(m_slurm.client("sacct", {"-n", "-o", "State"}).output.count("COMPLETED") == 2,
                                 patienceMs);
        Driver::press(Qt::Key_L, Qt::AltModifier);
        QTRY_COMPARE(driver.text("ramVerdict"), "too much");
        Driver::type("\n");
        QTRY_VERIFY(driver.text("script").contains("--mem=512M") &&
                    driver.text("script").contains("--cpus-per-task=1\n"));
        QVERIFY(QTest::qWaitForWindowActive(&driver.wizard()));
        submit(driver, "small.sbatch");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("jobState").endsWith("COMPLETED"), patienceMs);
        QCOMPARE(jobCount(), 2);
    }

    void theTiersShowWhatIsFree() {
        Driver driver;
        detect(driver);
        Driver::enterPeaks("2\t0\t1\t1\t1");
        Driver::type("\n");
        Driver::press(Qt::Key_A, Qt::AltModifier);
        QTRY_VERIFY(driver.text("asked").startsWith("As of"));
        QCOMPARE(driver.shown<QTableWidget>("tiers")->item(0, 2)->text(), "16 cores");
        QCOMPARE(driver.shown<QTableWidget>("tiers")->item(0, 3)->text(), "now");
    }

    void aTrialsMeasurementsComeBack() {
        Driver driver;
        detect(driver);
        Driver::type("\n\n");
        Driver::press(Qt::Key_M, Qt::AltModifier);
        Driver::type(holding300Megabytes);
        submit(driver, "trial.sbatch");
        QTRY_COMPARE_WITH_TIMEOUT(driver.plan().evidence.size(), 1, patienceMs);
        QCOMPARE(driver.plan().evidence.first().figures.ram.source, Source::Measured);
        QVERIFY(driver.sizing().needs.ram.peak.value > mebibyte * 280);
    }

    void aSubmissionToAPausedControllerIsNotRepeated() {
        Driver driver;
        detect(driver);
        toTheScript(driver);
        const qsizetype before = jobCount();
        qputenv("JOBFIT_SLURM_TIMEOUT", "1");
        m_slurm.signal("slurmctld", SIGSTOP);
        Driver::press(Qt::Key_E, Qt::AltModifier);
        QTRY_VERIFY(driver.text("jobDetail").startsWith("Slurm did not answer"));
        QCOMPARE(driver.text("jobState"), "Not checked");
        submit(driver, "paused.sbatch");
        QTRY_COMPARE(driver.text("jobState"), "In doubt");
        QVERIFY(!driver.shown("jobSubmit")->isEnabled());
        Driver::press(Qt::Key_K, Qt::AltModifier);
        QTRY_VERIFY(driver.text("jobDetail").endsWith("busy or down."));
        QVERIFY(!driver.shown("jobSubmit")->isEnabled());

        qunsetenv("JOBFIT_SLURM_TIMEOUT");
        m_slurm.signal("slurmctld", SIGCONT);
        Driver::press(Qt::Key_K, Qt::AltModifier);
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("jobState") != "In doubt", patienceMs);
        // Whether a request whose sender has gone is carried out depends on Slurm's version.
        QCOMPARE(jobCount(), before + (driver.text("jobState").startsWith("Job ") ? 1 : 0));
    }

    void aStoppedControllerLeavesAWizardThatWorks() {
        QCOMPARE(m_slurm.client("scancel", {"--partition=local"}).status, 0);
        QTRY_VERIFY_WITH_TIMEOUT(m_slurm.client("squeue", {"-h"}).output.isEmpty(), patienceMs);
        Driver driver;
        detect(driver);
        toTheScript(driver);
        m_slurm.signal("slurmctld", SIGKILL);
        submit(driver, "stopped.sbatch");
        Driver other;
        other.wizard().start();
        QTRY_VERIFY_WITH_TIMEOUT(other.shown("not-detected"), patienceMs);
        Driver::press(Qt::Key_E, Qt::AltModifier);
        Driver::press(Qt::Key_7, Qt::AltModifier);
        QVERIFY(other.text("script").contains("--mem=48G"));
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("jobState") != "Submitting", patienceMs);
        QVERIFY(driver.text("jobState") == "Not submitted" || driver.text("jobState") == "In doubt");
    }
};

QTEST_MAIN(SubmittingTest)
#include "submitting_test.moc"
