#include "core/evidence/reading.h"
#include "core/script/script.h"
#include "core/sizing/summary.h"
#include "tests/support/plans.h"

#include <QTemporaryDir>

using namespace jobfit;
using namespace jobfit::testing;

namespace {

Plan planFromFiles(const QStringList& names, const QString& more = {}) {
    Plan plan = planFrom(more);
    for (const QString& name : names)
        plan.evidence << readEvidenceFile(testPath("data/evidence/" + name + ".txt")).value();
    return plan;
}

/// A piece of evidence in the plan file's TOML.
QString trial(const QString& size, const QString& time, const QString& ram = "4G", const QString& more = {}) {
    return QString("{ %1, time.value = '%2', ram.value = '%3'%4 }").arg(size, time, ram, more);
}

} // namespace

/// From evidence to a request.
class TrialTest : public QObject {
    Q_OBJECT

private slots:
    void theNumberAtFaultGoesUp_data() {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("code");
        QTest::newRow("sacct_table_oom_truncated") << "--mem=24G --time=00:05:00"
                                                   << "out-of-ram";
        QTest::newRow("sacct_parsable_timeout") << "--mem=9G --time=07:00:00"
                                                << "out-of-time";
        QTest::newRow("cuda_oom_old_wording sacct_table_steps") << "--gres=gpu:L40S:1 --mem=8G"
                                                                << "out-of-vram";
        QTest::newRow("slurmstepd_oom_kill_only pace_epilog_gpu") << "--mem=72G --gres=gpu:V100:1"
                                                                  << "out-of-ram";
        QTest::newRow("sacct_parsable_mpi_per_task") << "--nodes=4 --ntasks=64 --cpus-per-task=1 --mem=36G"
                                                     << "cpu-capped";
        QTest::newRow("nvidia_table_two_gpus") << "--gres=gpu:L40S:1"
                                               << "run-had-gpus";
    }
    void theNumberAtFaultGoesUp() {
        QFETCH(QString, expected);
        QFETCH(QString, code);
        const Plan plan = planFromFiles(QString(QTest::currentDataTag()).split(' '));
        const QStringList directives = directivesOf(scriptOn("pace-ice", plan));
        for (const QString& option : expected.split(' '))
            QVERIFY2(directives.contains(option), qPrintable(option + " in " + directives.join(' ')));
        QVERIFY(codesOf(sizeOn("pace-ice", plan).diagnostics).contains(code));
    }

    void eachFigureKeepsItsOrigin() {
        const Sizing sizing = sizeOn(
            "pace-ice", planFromFiles({"sacct_table_steps", "du_human_nested"}, "workload = 'cuda'; peaks.cores = 2"));
        QStringList sources;
        for (const Resource resource : allResources)
            sources << summarize(sizing, resource).source;
        QCOMPARE(sources, QStringList({"typed", "recipe, a guess", "imported from sacct_table_steps.txt",
                                       "imported from du_human_nested.txt", "imported from sacct_table_steps.txt"}));
        QVERIFY(diagnosticOf(sizing, "typed-below-cores").message.contains("3.81 cores"));
    }

    void aFullCardIsDoubted() {
        Plan plan;
        plan.evidence = readEvidenceText("memory.used [MiB], memory.total [MiB]\n41500, 46068\n", "gpu.csv").value();
        QVERIFY(diagnosticOf(sizeOn("pace-ice", plan), "whole-gpu").message.contains("vLLM"));
    }

    void scaling_data() {
        QTest::addColumn<QStringList>("trials");
        QTest::addColumn<QString>("peaks");
        QTest::addColumn<QString>("code");
        const auto row = [](const char* name, const QStringList& trials, const char* peaks, const char* code) {
            QTest::newRow(name) << trials << peaks << code;
        };
        row("one point", {trial("samples = 1000, epochs = 1", "2s", "4G", ", storage.value = '1M'")},
            "20 h, 4 GB, 1.17 GB", "long-extrapolation");
        row("storage that does not grow",
            {trial("samples = 600000, storage_grows = false", "1h", "4G", ", storage.value = '9G'")}, "2 h, 4 GB, 9 GB",
            "ram-unscaled");
        row("start-up apart",
            {trial("samples = 1000, epochs = 1", "61s"), trial("samples = 5000, epochs = 1", "65s", "4.1G")},
            "10 h 1 min, 4.1 GB, unknown", "time-trend");
        row("RAM that grows", {trial("samples = 100000", "1m", "2G"), trial("samples = 200000", "2m", "3G")},
            "12 min, 13 GB, unknown", "ram-trend");
        row("all start-up", {trial("samples = 60000", "1m"), trial("samples = 120000", "1m")}, "10 min, 4 GB, unknown",
            "ram-trend");
    }
    void scaling() {
        QFETCH(QStringList, trials);
        QFETCH(QString, code);
        const Sizing sizing = sizeOn(
            "bmrc", planFrom("full_run = { samples = 1200000, epochs = 30 }; evidence = [" + trials.join(',') + ']'));
        QTEST(QStringList({summarize(sizing, Resource::Time).peak, summarize(sizing, Resource::Ram).peak,
                           summarize(sizing, Resource::Storage).peak})
                  .join(", "),
              "peaks");
        QVERIFY(codesOf(sizing.diagnostics).contains(code));
    }

    void typedPeaksScaleToTheRecipesFullRun() {
        const Sizing sizing = sizeOn(
            "bmrc", planWith("- - - - 2m", "workload = 'image-training'; peaks = { samples = 50000, epochs = 1 }"));
        QCOMPARE(peakInWords(sizing, Resource::Time), "2 h (typed, scaled from a trial)");
    }

    void aFitIsCreditedToAllItsTrials() {
        const Sizing sizing =
            sizeOn("bmrc", planFrom("full_run.samples = 1200000; evidence = [" + trial("samples = 100000", "1m") + ',' +
                                    trial("samples = 200000", "2m") + ']'));
        QCOMPARE(peakInWords(sizing, Resource::Time), "12 min (scaled from 2 trials)");
    }

    void aContainedTrialHasWhatTheSetUpDefines() {
        const Plan plan = planFrom("job = { environment = 'apptainer', setup = 'word=hi', command = 'echo $word' }");
        const QString standIn = "apptainer() { \"${@:6}\"; }\n";
        QCOMPARE(run("bash", {"-c", standIn + localCommand(plan.job)}).output, "hi\n");
    }

    void aLocalTrialHasTheJobsVariables() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("my inputs/a"), "data");
        JobDetails job;
        job.command = R"(cd "$SLURM_SUBMIT_DIR"; cp "$JOB_INPUT/a" "${JOB_OUTPUT:?}/b"; ((SLURM_CPUS_PER_TASK > 0)))";
        job.inputFolder = "only on the cluster";
        job.resultFolder = "real";
        const auto trial = [&] { return run("bash", {"-e", "-c", localCommand(job)}, {folder.path()}); };
        const auto copies = [&] { return run("sh", {"-c", "cat results-trial-*/b"}, {folder.path()}).output; };
        QVERIFY(trial().errors.startsWith("$JOB_INPUT has no value on this computer"));
        QCOMPARE(copies(), "");
        job.setup = "export JOB_INPUT=${JOB_INPUT:-my inputs}";
        QCOMPARE(trial().status, 0);
        job.setup.clear();
        job.inputFolder = "my inputs";
        QCOMPARE(trial().status, 0);
        QCOMPARE(copies(), "datadata");
        QVERIFY(!QFile::exists(folder.filePath("real")));
    }

    void aSmallerBatchUnderstatesGpuMemory() {
        const Need<Bytes> plain =
            sizeOn("bmrc", planWith("- 3G - - -", "peaks.batch = 16; full_run.batch = 64")).needs.vram;
        QCOMPARE(plain.peak.kind, FigureKind::LowerBound);
        const Need<Bytes> scaled =
            sizeOn("bmrc", planWith("- 3G - - -", "workload = 'image-training'; peaks.batch = 16")).needs.vram;
        QCOMPARE(scaled.peak.kind, FigureKind::Peak);
        QCOMPARE(displayText(*scaled.peak.value), "5.6 GB");
    }

    void aSlowerCardTakesLongerAndAFasterOnePromisesNothing() {
        const auto timeOn = [](const QString& tier, const QString& trialCard) {
            return *sizeOn("pace-ice", planWith("4 9G 8G 1G 1h",
                                                "hardware.tier = '" + tier + "'; peaks.gpu = '" + trialCard + '\''))
                        .needs.time.peak.value;
        };
        QVERIFY(timeOn("V100", "h100-sxm") > hour * 4);
        QCOMPARE(timeOn("H100", "v100-pcie-16gb"), hour);
    }
};

QTEST_GUILESS_MAIN(TrialTest)
#include "trial_test.moc"
