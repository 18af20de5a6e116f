#include "core/evidence/combining.h"
#include "core/evidence/reading.h"
#include "core/planner/trial.h"
#include "core/script/script.h"
#include "tests/slurm/running.h"

#include <QDir>

using namespace jobfit;
using namespace jobfit::testing;

/// One long sleep could get the signal first, and so end its shell before the trap has run.
constexpr const char* untilStopped = "while ((SECONDS < 300)); do sleep 0.1; done";

class RunningTest : public Running {
    Q_OBJECT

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
                                   "$JOB_OUTPUT/result; exit\" TERM; touch started; " +
                                   untilStopped + '\'',
                               onLocalDisk));
        QTRY_VERIFY_WITH_TIMEOUT(exists("started"), patienceMs);
        if (byWarning)
            warn(id);
        else
            QCOMPARE(m_slurm.client("scancel", {id}).status, 0);
        QTRY_COMPARE_WITH_TIMEOUT(state(id), byWarning ? "FAILED" : "CANCELLED", patienceMs);
        QCOMPARE(file("out/result"), "last\n");
    }

    void tasksCanSaveAfterTheWarning() {
        writeFile(m_folder->filePath("rank.sh"), "trap 'sleep 2; touch \"$JOB_OUTPUT/saved$SLURM_PROCID\"; exit' TERM\n"
                                                 "touch \"started$SLURM_PROCID\"; " +
                                                     QByteArray(untilStopped));
        const QString id = submit(planRunning("bash rank.sh | cat > log", QString("shape.tasks = 2; ") + onLocalDisk));
        QTRY_VERIFY_WITH_TIMEOUT(exists("started0") && exists("started1"), patienceMs);
        warn(id);
        QTRY_COMPARE_WITH_TIMEOUT(state(id), "FAILED", patienceMs);
        QVERIFY(exists("out/saved0") && exists("out/saved1"));
    }

    void linksSurviveTheLocalDisk() {
        writeFile(m_folder->filePath("blobs/1"), "model\n");
        QVERIFY(QDir(m_folder->path()).mkdir("in") && QFile::link("../blobs/1", m_folder->filePath("in/model")));
        Plan plan = planRunning(
            "mkdir \"$TMPDIR/work\"; cp \"$JOB_INPUT/model\" \"$TMPDIR/work\"; cd \"$JOB_OUTPUT\"\n"
            "ln -s \"$TMPDIR/work\" whole; ln -s ../work/model one; ln -s \"$PWD/one\" latest; ln -s gone broken\n"
            "ln -s \"$JOB_INPUT/model\" input; ln -s \"$PWD\" self",
            onLocalDisk);
        plan.job.inputFolder = "in";
        const QString id = submit(plan);
        QTRY_COMPARE_WITH_TIMEOUT(state(id), "COMPLETED", patienceMs);
        QCOMPARE(file("out/whole/model") + file("out/one") + file("out/latest"), "model\nmodel\nmodel\n");
        QVERIFY(QFileInfo(m_folder->filePath("out/latest")).isSymLink() && !exists("out/input"));

        QVERIFY(QFile::link("/nowhere", m_folder->filePath("in/stale")));
        plan.job.command = "true";
        const QString withBrokenLink = submit(plan);
        QTRY_COMPARE_WITH_TIMEOUT(state(withBrokenLink), "COMPLETED", patienceMs);
    }

    void aCancelJustAsTheProgramEndsLosesNothing() {
        // No Slurm: the program itself sends the signal, a little earlier or later each time.
        writeFile(m_folder->filePath("job.sh"),
                  scriptOn("sandbox-node", planRunning("echo x > \"$JOB_OUTPUT/$RUN\"\n(trap '' TERM; for ((i = 0; i < "
                                                       "RUN * 4; ++i)); do :; done; kill $$) &",
                                                       onLocalDisk))
                      .toUtf8());
        run("bash", {"-c", "seq 250 | TMPDIR=$PWD xargs -P 40 -I @ bash -c 'RUN=$0 bash job.sh; :' @"},
            {m_folder->path()});
        QCOMPARE(QDir(m_folder->filePath("out")).entryList(QDir::Files).size(), 250);
    }

    void resultsComeBackFromTwentyCancels() {
        constexpr int jobs = 20;
        // Some are cancelled as they work, and some as they end and copy by themselves.
        const QString id =
            submit(planRunning("head -c 2M /dev/zero > \"$JOB_OUTPUT/result\"; touch \"started$SLURM_ARRAY_TASK_ID\"\n"
                               "((SLURM_ARRAY_TASK_ID % 4 == 0)) || sleep 300",
                               QString("shape.array_size = %1; ").arg(jobs) + onLocalDisk));
        for (int task = 0; task < jobs; ++task) {
            QTRY_VERIFY_WITH_TIMEOUT(exists("started" + QString::number(task)), patienceMs);
            static_cast<void>(m_slurm.client("scancel", {id + '_' + QString::number(task)}));
        }
        QTRY_VERIFY_WITH_TIMEOUT(isQueueEmpty(), patienceMs);
        for (int task = 0; task < jobs; ++task)
            QCOMPARE(QFileInfo(m_folder->filePath(QString("out/%1/result").arg(task))).size(), 2 << 20);
    }

    void anArrayCoversEachLineOnce() {
        const QStringList items{"plain", "two words", "$(touch pwned)", "-n", "'\\\"训练"};
        const QString list = "a $list; `touch pwned`";
        writeFile(m_folder->filePath(list), (QChar(QChar::ByteOrderMark) + items.join("\r\n \r\n")).toUtf8());
        Plan plan = planRunning("printf '%s\\n' \"$JOB_ITEM\" >> seen",
                                "shape = { array_size = 5, array_start = 1, array_throttle = 2 }");
        plan.job.listFile = list;
        QVERIFY(!submit(plan).isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(isQueueEmpty(), patienceMs);
        QStringList seen = file("seen").chopped(1).split('\n');
        QCOMPARE(seen.size(), items.size());
        QCOMPARE(QSet(seen.begin(), seen.end()), QSet(items.begin(), items.end()));
        QCOMPARE(QDir(m_folder->path()).entryList({"job-*_?.out"}).size(), items.size());
        QVERIFY(!exists("pwned"));

        // Were it to run, the last line would be left out unseen.
        plan.shape.arraySize = 4;
        const QString id = submit(plan);
        QTRY_VERIFY_WITH_TIMEOUT(isQueueEmpty(), patienceMs);
        QCOMPARE(state(id + "_1"), "FAILED");
        QCOMPARE(file("seen").count('\n'), items.size());
    }

    void aGpuJobLooksFirst_data() {
        QTest::addColumn<QString>("nvidiaSmi");
        QTest::addColumn<QString>("state");
        QTest::newRow("seen") << "echo 'GPU 0: Tesla V100'"
                              << "COMPLETED";
        QTest::newRow("hidden") << "echo 'No devices found.'"
                                << "FAILED";
        QTest::newRow("no driver") << "exit 9"
                                   << "FAILED";
    }
    void aGpuJobLooksFirst() {
        QFETCH(QString, nvidiaSmi);
        QFETCH(QString, state);
        standIn("nvidia-smi", nvidiaSmi);
        standIn("torchrun", "echo \"$OMP_NUM_THREADS $*\" > ran");
        Plan plan = planRunning("python -u train.py", "shape.gpus = 2; job.torchrun = true");
        plan.typed.vram = gibibyte;
        plan.typed.cores = core * 5;
        const QString id = submit(plan);
        QTRY_COMPARE_WITH_TIMEOUT(this->state(id), state, patienceMs);
        QCOMPARE(file("ran").startsWith("3 --nproc_per_node=2 --nnodes=1"), state == "COMPLETED");
    }

    void torchrunOutlivesASegmentsWarning_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"srun torchrun a.py", "srun --job-name \"a b\" \\\n  bin/torchrun a.py | cat"})
            QTest::newRow(command) << command;
    }
    void torchrunOutlivesASegmentsWarning() {
        QFETCH(QString, command);
        standIn("nvidia-smi", "echo 'GPU 0: Tesla V100'");
        standIn("torchrun", "kill -USR1 $$; echo \"$*\" > ran");
        Plan plan = planRunning(command, "shape = { gpus = 2, segments = true }", "40m");
        plan.typed.vram = gibibyte;
        const QString id = submit(plan);
        QTRY_COMPARE_WITH_TIMEOUT(state(id), "COMPLETED", patienceMs);
        QVERIFY(file("ran").startsWith("--nproc_per_node=2 ") && file("ran").endsWith(" a.py\n"));
    }

    void anEnvironmentsNameStaysText_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"conda", "venv", "uv", "apptainer"})
            QTest::newRow(kind) << kind;
    }
    void anEnvironmentsNameStaysText() {
        QFETCH(QString, kind);
        const QString name = "my $(touch pwned) 'env'";
        writeFile(m_folder->filePath(name + (kind == "uv" ? "/.venv" : "") + "/bin/activate"), "export ACTIVE=yes");
        standIn("conda", "echo 'conda() { source \"$2/bin/activate\"; }'");
        standIn("uv", "test -d \"$4\"");
        standIn("apptainer", "source \"$4/bin/activate\"; exec \"${@:5}\"");
        Plan plan = planRunning("echo \"$ACTIVE\" >> seen", "shape.tasks = 2; job.environment = '" + kind + "'");
        plan.job.environmentName = name;
        const QString id = submit(plan);
        QTRY_COMPARE_WITH_TIMEOUT(state(id), "COMPLETED", patienceMs);
        QCOMPARE(file("seen"), "yes\nyes\n");
        QVERIFY(!exists("pwned"));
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
        QTRY_COMPARE_WITH_TIMEOUT(isQueueEmpty(), true, patienceMs);
        QCOMPARE(QDir(m_folder->path()).entryList({"task*"}).size(), 3);
    }

    void ranksAreGivenAWayToFindEachOther() {
        const QString id = submit(planRunning("sh -c 'echo \"${PMIX_RANK:-$PMI_RANK}\"' > ranks", "shape.tasks = 2"));
        QTRY_COMPARE_WITH_TIMEOUT(state(id), "COMPLETED", patienceMs);
        QCOMPARE(run("sort", {m_folder->filePath("ranks")}).output, "0\n1\n");
    }

    void tasksShareTheirOutputAndTheSetUp() {
        writeFile(m_folder->filePath("rank.sh"), "echo \"$1$SLURM_PROCID\"");
        Plan plan = planRunning("bash rank.sh \"$word\" > all", "shape.tasks = 3");
        plan.job.setup = "set -u; word=rank";
        const QString id = submit(plan);
        QTRY_COMPARE_WITH_TIMEOUT(state(id), "COMPLETED", patienceMs);
        QCOMPARE(run("sort", {m_folder->filePath("all")}).output, "rank0\nrank1\nrank2\n");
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
        if (!evidence.contains(".jobfit"))
            return;
        // The wizard fetches the same file, and tells the user to open it.
        QCOMPARE(combined(clusterTrialEvidence(id, m_folder->path()).value_or(QList<Usage>())).figures.ram.value, ram);
        const QList<NextStep> steps = nextSteps(plan, sizeOn("sandbox-node", plan), {}, "job.sbatch", nullptr);
        QCOMPARE(steps.last().command, "jobfit " + evidence.arg("JOBID"));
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
