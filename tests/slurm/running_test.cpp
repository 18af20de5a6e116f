#include "core/evidence/reading.h"
#include "core/planner/trial.h"
#include "tests/slurm/sandbox.h"
#include "tests/support/plans.h"

#include <QDir>

using namespace jobfit;
using namespace jobfit::testing;

namespace {

constexpr int patienceMs = 90'000;
const char* const onLocalDisk = "hardware.storage_place = 'local'";

} // namespace

/// Scripts that really run, on the sandbox's one real node.
class RunningTest : public QObject {
    Q_OBJECT

    Sandbox m_slurm;
    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString submit(const Plan& plan) const {
        const Finished answer =
            m_slurm.client("sbatch", {"--parsable"}, scriptOn("sandbox-node", plan), m_folder->path());
        if (answer.status != 0)
            qWarning("%s", qPrintable(answer.errors));
        return answer.output.trimmed();
    }

    [[nodiscard]] static Plan planRunning(const QString& command, const QString& more = {},
                                          const QString& time = "10m") {
        Plan plan = planWith("1 0 100M 1M " + time, more);
        plan.job.command = command;
        plan.job.resultFolder = "out";
        return plan;
    }

    [[nodiscard]] QString file(const QString& name) const { return contentsOf(m_folder->filePath(name)); }
    [[nodiscard]] bool exists(const QString& name) const { return QFile::exists(m_folder->filePath(name)); }
    [[nodiscard]] QString state(const QString& id) const { return m_slurm.field(id, "%T"); }
    [[nodiscard]] QString exitCode(const QString& id) const {
        return m_slurm.client("scontrol", {"show", "job", id}).output.section("ExitCode=", 1).section(':', 0, 0);
    }
    void warn(const QString& id) const {
        QCOMPARE(m_slurm.client("scancel", {"--batch", "--signal=USR1", id}).status, 0);
    }

private slots:
    void initTestCase() { QCOMPARE(m_slurm.problem(), QString()); }
    void init() { m_folder.emplace(); }

    void theStateTellsTheTruth_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("exitCode");
        const QString write = "echo done > \"$JOB_OUTPUT/result\"\n";
        for (const char* place : {"", onLocalDisk}) {
            QTest::addRow("success %s", place) << write << place << "COMPLETED"
                                               << "0";
            QTest::addRow("failure %s", place) << write + "bash -c 'exit 7'\necho after" << place << "FAILED"
                                               << "7";
            QTest::addRow("pipe %s", place) << write + "false | cat" << place << "FAILED"
                                            << "1";
        }
    }
    void theStateTellsTheTruth() {
        QFETCH(QString, command);
        QFETCH(QString, more);
        QFETCH(QString, state);
        const QString id = submit(planRunning(command, more));
        QTRY_COMPARE_WITH_TIMEOUT(this->state(id), state, patienceMs);
        QTEST(exitCode(id), "exitCode");
        QCOMPARE(file("out/result"), "done\n");
    }

    void oddNamesAndPathsStayText() {
        const QString odd = "a \"b\" $(touch pwned) `touch pwned` 'c' #%j\\ 训练";
        writeFile(m_folder->filePath(odd + "/in/data"), "input\n");
        Plan plan = planRunning(
            "cp \"$JOB_INPUT/data\" \"$JOB_OUTPUT\"; echo \"$SLURM_JOB_NAME\"; echo \"$TMPDIR\" > where", onLocalDisk);
        plan.job.name = "x/" + odd;
        plan.job.workFolder = odd;
        plan.job.inputFolder = "in";
        plan.job.resultFolder = odd;
        const QString id = submit(plan);
        QTRY_COMPARE_WITH_TIMEOUT(state(id), "COMPLETED", patienceMs);
        QCOMPARE(file(odd + '/' + odd + "/data"), "input\n");
        QCOMPARE(file(QDir(m_folder->path()).entryList({"*.out"}).value(0)), plan.job.name + '\n');
        QVERIFY(!exists("pwned") && !exists(odd + "/pwned"));
        const QString localFolder = file(odd + "/where").trimmed();
        QVERIFY(localFolder.startsWith('/') && !QFile::exists(localFolder));
    }

    void resultsComeBackWhenTheJobIsStopped_data() {
        QTest::addColumn<bool>("byWarning");
        QTest::newRow("scancel") << false;
        QTest::newRow("the time limit's warning") << true;
    }
    void resultsComeBackWhenTheJobIsStopped() {
        QFETCH(bool, byWarning);
        // It saves once more as it is stopped, which after a warning may take longer than a cancel allows.
        const QString id =
            submit(planRunning("bash -c 'trap \"trap \\\"\\\" TERM; sleep " + QString(byWarning ? "12" : "1") +
                                   "; echo last > "
                                   "$JOB_OUTPUT/result; exit\" TERM; touch started; sleep 300 & wait'",
                               onLocalDisk));
        QTRY_VERIFY_WITH_TIMEOUT(exists("started"), patienceMs);
        if (byWarning)
            warn(id);
        else
            QCOMPARE(m_slurm.client("scancel", {id}).status, 0);
        QTRY_COMPARE_WITH_TIMEOUT(state(id), byWarning ? "FAILED" : "CANCELLED", patienceMs);
        QCOMPARE(file("out/result"), "last\n");
    }

    void aFailedCopyKeepsTheOnlyCopy() {
        const QString id = submit(planRunning(
            "echo x > \"$JOB_OUTPUT/result\"; echo \"$JOB_OUTPUT\" > where; rmdir out; touch out", onLocalDisk));
        QTRY_COMPARE_WITH_TIMEOUT(state(id), "FAILED", patienceMs);
        QCOMPARE(contentsOf(file("where").trimmed() + "/result"), "x\n");
    }

    void eachTaskRunsOnce_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("more");
        QTest::newRow("ranks") << "touch \"task$SLURM_PROCID\""
                               << "shape.tasks = 3";
        QTest::newRow("ranks of a plain command") << "mktemp taskXXXX"
                                                  << "shape.tasks = 3";
        QTest::newRow("array") << "touch \"task$SLURM_ARRAY_TASK_ID\""
                               << "shape.array_size = 3";
    }
    void eachTaskRunsOnce() {
        QFETCH(QString, command);
        QFETCH(QString, more);
        QVERIFY(!submit(planRunning(command, more)).isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(m_slurm.client("squeue", {"-h"}).output, QString(), patienceMs);
        QCOMPARE(QDir(m_folder->path()).entryList({"task*"}).size(), 3);
    }

    void aScriptRecordsItsPeaks_data() {
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("evidence");
        QTest::addColumn<int>("megabytes");
        QTest::newRow("a trial") << "shape.trial = true"
                                 << "job-%1.jobfit" << 200;
        QTest::newRow("on local disk") << QString("job.records_peaks = true; ") + onLocalDisk << "job-%1.jobfit" << 200;
        QTest::newRow("three tasks") << "job.records_peaks = true; shape.tasks = 3"
                                     << "job-%1.jobfit.0" << 600;
        QTest::newRow("without jobfit") << "job.records_peaks = true; job.recorder = '/nowhere'"
                                        << "job-%1.out" << 200;
    }
    void aScriptRecordsItsPeaks() {
        QFETCH(QString, more);
        QFETCH(QString, evidence);
        QFETCH(int, megabytes);
        Plan plan = planRunning(programPath("../tests/known-load") + " shared-by-forks \"$size\" 2", more);
        plan.job.setup = "export size=200";
        const QString id = submit(plan);
        QTRY_COMPARE_WITH_TIMEOUT(state(id), "COMPLETED", patienceMs);
        const Usage usage = readEvidenceFile(m_folder->filePath(evidence.arg(id))).value_or(QList<Usage>(1)).first();
        const Bytes ram = usage.figures.ram.value.value_or(Bytes());
        QVERIFY2(std::abs(ram / (mebibyte * megabytes) - 1) < 0.05,
                 qPrintable(displayText(ram) + file("job-" + id + ".out")));
        QCOMPARE(usage.run.outcome, Outcome::Completed);
    }

    void aTrialsSallocLineIsAccepted() {
        Planner planner;
        QVERIFY(planner.setPlan(planRunning("true")) &&
                planner.chooseCluster(testPath("data/clusters/sandbox-node.toml")));
        const QString line = clusterTrial(planner, minute * 10).interactive;
        QCOMPARE(m_slurm.client("bash", {"-c", line + " printenv SLURM_MEM_PER_NODE"}).output, "256\n");
    }

    void aProgramThatIgnoresSegmentsIsEndedAndRequeued() {
        const QString id = submit(planRunning("touch started\nsleep 300\ntouch after", "shape.segments = true", "40m"));
        QTRY_VERIFY_WITH_TIMEOUT(exists("started"), patienceMs);
        warn(id);
        QTRY_COMPARE_WITH_TIMEOUT(state(id), "PENDING", patienceMs);
        QVERIFY(!exists("after"));
        QCOMPARE(m_slurm.client("scancel", {id}).status, 0);
    }

    void segments_data() {
        QTest::addColumn<QString>("more");
        QTest::addColumn<int>("segmentsToFinish");
        QTest::addColumn<int>("statusOnSaving");
        QTest::addColumn<int>("runs");
        QTest::addColumn<QString>("state");
        QTest::newRow("finishes") << "" << 2 << 0 << 2 << "COMPLETED";
        QTest::newRow("finishes on local disk") << onLocalDisk << 2 << 0 << 2 << "COMPLETED";
        QTest::newRow("finishes, recorded") << "job.records_peaks = true" << 2 << 0 << 2 << "COMPLETED";
        QTest::newRow("is bounded") << "" << 9 << 0 << 2 << "FAILED";
        QTest::newRow("a failure is not requeued") << "" << 2 << 3 << 1 << "FAILED";
    }
    void segments() {
        QFETCH(QString, more);
        QFETCH(int, segmentsToFinish);
        QFETCH(int, statusOnSaving);
        QFETCH(int, runs);
        QFETCH(QString, state);
        writeFile(m_folder->filePath("count.sh"),
                  QString("count=$(($(cat \"$JOB_OUTPUT/count\" 2>/dev/null || echo 0) + 1))\n"
                          "echo \"segment $count\"\n"
                          "trap 'echo $count > \"$JOB_OUTPUT/count\"; kill $!; exit %2' USR1\n"
                          "((count < %1)) || { touch \"run$count\"; exit 0; }\n"
                          "sleep 300 & touch \"run$count\"; wait\n")
                      .arg(segmentsToFinish)
                      .arg(statusOnSaving)
                      .toUtf8());
        // Behind a wrapper and a pipe, neither of which handles the signal.
        const QString id = submit(planRunning("bash -c 'bash count.sh; exit $?' | tee -a progress\ntouch after",
                                              "shape.segments = true; " + more, "40m"));
        QString log;
        for (int count = 1; count <= runs; ++count) {
            if (count > 1) {
                // Slurm holds a requeued job for two minutes, or until its last run's credential has expired.
                QTRY_COMPARE_WITH_TIMEOUT(this->state(id), "PENDING", patienceMs);
                QTest::qWait(1500);
                QCOMPARE(m_slurm.client("scontrol", {"update", "job=" + id, "StartTime=now"}).status, 0);
            }
            QTRY_VERIFY_WITH_TIMEOUT(exists("run" + QString::number(count)), patienceMs);
            log += "segment " + QString::number(count) + '\n';
            if (count < segmentsToFinish)
                warn(id);
        }
        QTRY_COMPARE_WITH_TIMEOUT(this->state(id), state, patienceMs);
        QCOMPARE(file("job-" + id + ".out").split('\n').filter(QRegularExpression("^segment")).join('\n') + '\n', log);
        QCOMPARE(exists("after"), state == "COMPLETED");
    }
};

QTEST_GUILESS_MAIN(RunningTest)
#include "running_test.moc"
