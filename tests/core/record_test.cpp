#include "core/evidence/reading.h"
#include "core/measure/cpu_meter.h"
#include "core/measure/gpu_readings.h"
#include "core/measure/record_file.h"
#include "core/measure/summary.h"
#include "core/measure/surroundings.h"
#include "core/plan/plan_file.h"
#include "core/planner/trial.h"
#include "tests/support/plans.h"

#include <QFileInfo>
#include <QTemporaryDir>

using namespace jobfit;
using namespace jobfit::testing;

namespace {

/// A minute on one of eight cores, in 1 GB that five processes share.
record::Record plainRecord() {
    record::Record run;
    run.header.allocatedCores = 8;
    run.samples.append({minute, minute, core, gibibyte, gibibyte * 5, {}, {}, false});
    run.ending = record::Ending::Completed;
    return run;
}

QByteArray textOf(const record::Record& run) {
    QByteArray text = lineOf(run.header);
    for (const record::Sample& sample : run.samples)
        text += lineOf(sample);
    if (run.ending)
        text += lineOf(*run.ending);
    return text;
}

Usage usageOf(const record::Record& run) {
    return readEvidenceText(textOf(run), "record").value_or(QList<Usage>(1)).first();
}

Sizing sizeFrom(const record::Record& run, const QString& more = {}) {
    Plan plan = planFrom(more);
    plan.evidence = {usageOf(run)};
    return sizeOn("bmrc", plan);
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstFormatStillOpens() {
        const Usage usage =
            readEvidenceFile(testPath("data/records/version-1.jobfit")).value_or(QList<Usage>(1)).first();
        QCOMPARE(usage.figures.cores.value, core * 3);
        QCOMPARE(usage.figures.ram.value, gibibyte * 2);
        QCOMPARE(usage.figures.vram.value, gibibyte * 4);
        QCOMPARE(usage.figures.storage.value, gibibyte);
        QCOMPARE(usage.figures.time.value, second * 20);
        QCOMPARE(usage.figures.ram.source, Source::Measured);
        QCOMPARE(usage.history[Resource::Ram], History(50, Percent(50)) + History(50, Percent(100)));
        Plan plan;
        plan.evidence = {usage};
        QVERIFY(parsePlan(planText(plan), {}).value_or(Plan()) == plan);
    }

    void aLaterFormatIsRefused() {
        QVERIFY(readEvidenceText("{\"jobfit_record\":2}\n", "r").error().message.contains("newer jobfit"));
    }

    void aLongRunStaysSmallAndKeepsItsPeak() {
        const QTemporaryDir folder;
        measure::RecordFile file(folder.filePath("r"), {});
        QVERIFY(file.start());
        for (Duration time = minute; time <= day * 7; time = time + minute)
            file.add({time, time, core, gibibyte * (time == day ? 9 : 1), gibibyte, {}, {}, false});
        QVERIFY(file.finish(record::Ending::Completed));
        QVERIFY(Bytes(QFileInfo(folder.filePath("r")).size()) < kibibyte * 120);
        const Usage usage = readEvidenceFile(folder.filePath("r"))->first();
        QCOMPARE(usage.figures.ram.value, gibibyte * 9);
        QCOMPARE(usage.figures.time.value, day * 7);
        QCOMPARE(usage.history[Resource::Ram].at(historyLength / 7), Percent(100));
        QVERIFY(usage.history[Resource::Ram].count(Percent(100)) <= 2);
    }

    void coresAreSustained() {
        measure::CpuMeter meter;
        std::optional<Cores> most;
        // Eight cores for a fifth of a second, a rest, and then a child's time goes missing for good.
        for (int step = 1; step <= 40; ++step) {
            meter.add(millisecond * 200 * step, millisecond * (step < 15 || step > 30 ? 0 : 1600));
            most = std::max(most, meter.cores(false));
        }
        QCOMPARE(most, core * 8 / 10);
        QCOMPARE(meter.total(), millisecond * 1600);
    }

    void whatIsNoticed_data() {
        QTest::addColumn<int>("percentOfCore");
        QTest::addColumn<int>("gpuBusy");
        QTest::addColumn<QString>("doubts");
        QTest::newRow("serial") << 102 << 90 << "serial";
        QTest::newRow("healthy") << 400 << 90 << "";
        QTest::newRow("held back") << 790 << 90 << "cpu-capped";
        QTest::newRow("idle") << 400 << 1 << "gpu-idle";
        QTest::newRow("starved") << 400 << 30 << "gpu-starved";
    }
    void whatIsNoticed() {
        QFETCH(int, percentOfCore);
        QFETCH(int, gpuBusy);
        record::Record run = plainRecord();
        run.samples[0].cores = core * percentOfCore / 100;
        run.samples[0].gpus[0] = {gibibyte, gibibyte * 24, Percent(gpuBusy)};
        QTEST(doubtIds(usageOf(run).doubts).join(' '), "doubts");
    }

    void neighboursOnAGpuAreLeftOut() {
        measure::GpuReadings readings;
        for (const char* line : {"0, GPU-a, 23034, 97", "1, GPU-b, 23034, 40", "2, GPU-c, [N/A], [N/A]",
                                 "3, GPU-d, 23034, 9", "No devices were found"})
            readings.takeCard(line);
        for (const char* line : {"10, GPU-a, 1024", "11, GPU-a, 1024", "99, GPU-a, 9000", "10, GPU-b, 512",
                                 "10, GPU-c, [Insufficient Permissions]", "99, GPU-d, 100"})
            readings.takeProcess(line, second);
        const QMap<int, record::GpuSample> used = readings.usedBy({10, 11}, second);
        QCOMPARE(used.keys(), QList<int>({0, 1, 2}));
        QCOMPARE(used[0].memory, gibibyte * 2);
        QVERIFY(!used[0].busy && !used[2].memory);
        QCOMPARE(used[1].busy, Percent(40));
        QVERIFY(readings.usedBy({10, 11}, minute).isEmpty());
    }

    void theRequestAllowsForAnEnforcedSum() {
        record::Record run = plainRecord();
        QCOMPARE(sizeFrom(run).needs.ram.peak.value, gibibyte);
        run.header.enforcesSummedRam = true;
        QCOMPARE(sizeFrom(run).needs.ram.peak.value, gibibyte * 5);
        QCOMPARE(usageOf(run).figures.ram.value, gibibyte);
        const QString gather = "JobAcctGatherType=jobacct_gather/linux\n";
        QVERIFY(measure::enforcesSummedRam(gather + "jobacctgatherparams = OverMemoryKill\n"));
        QVERIFY(!measure::enforcesSummedRam(gather + "JobAcctGatherParams=UsePss,OverMemoryKill\n"));
        QVERIFY(!measure::enforcesSummedRam(gather + "#JobAcctGatherParams=OverMemoryKill\n"));
    }

    void aStoppedTrialGivesNoTimeUnlessItsProgressIsKnown() {
        record::Record run = plainRecord();
        run.ending = record::Ending::CutShort;
        QVERIFY(!sizeFrom(run).needs.time.value);
        Plan plan = planFrom("full_run.samples = 600");
        plan.evidence = {usageOf(run)};
        plan.evidence[0].run.size.samples = 10;
        QCOMPARE(sizeOn("bmrc", plan).needs.time.peak.value, hour);
    }

    void inputsAreAddedToTheGrowth() {
        record::Record run = plainRecord();
        run.samples[0].storage = gibibyte * 3;
        QCOMPARE(sizeFrom(run, "storage.inputs = '20G'").needs.storage.peak.value, gibibyte * 23);
    }

    void workOutOfSightIsUnknown() {
        record::Record run = plainRecord();
        run.samples[0].isElsewhere = true;
        QVERIFY(!usageOf(run).figures.ram.value && !usageOf(run).figures.cores.value);
    }

    void unreadRamIsNotZero() {
        record::Record run = plainRecord();
        run.samples[0].ram = run.samples[0].summedRam = Bytes();
        QVERIFY(measure::summaryOf(run).contains(QStringList{"RAM", "unknown", ""}));
    }

    void oneNodeStandsForTheStep() {
        record::Record run = plainRecord();
        run.header.nodes = 2;
        run.header.tasks = 5;
        run.header.tasksHere = 3;
        run.samples[0].cores = core * 3;
        QCOMPARE(usageOf(run).figures.cores.value, core * 5);
        QCOMPARE(usageOf(run).figures.ram.kind, FigureKind::LowerBound);
    }

    void anyNodesRecordBringsTheOthers() {
        const QTemporaryDir folder;
        const auto path = [&](int node) { return folder.filePath("a.jobfit." + QString::number(node)); };
        record::Record run = plainRecord();
        run.header.nodes = 3;
        run.header.tasks = 6;
        run.header.tasksHere = 2;
        const auto save = [&](int node, Cores cores, Bytes ram) {
            run.samples[0].cores = cores;
            run.samples[0].ram = ram;
            writeFile(path(node), textOf(run));
        };
        const auto read = [&](int node) { return readEvidenceFile(path(node)).value_or(QList<Usage>(1)).first(); };
        save(0, core * 2, gibibyte);
        save(1, core / 2, gibibyte * 3);
        save(2, core / 2, gibibyte * 2);
        // Left by an earlier run on more nodes.
        save(3, core, gibibyte * 9);
        QCOMPARE(read(0), read(2));
        QCOMPARE(read(0).runs, 1);
        QCOMPARE(read(0).figures.cores.value, core * 3);
        QCOMPARE(read(0).figures.ram, (Figure<Bytes>{gibibyte * 3, Source::Measured, Scope::Node}));

        run.ending = record::Ending::OutOfRam;
        save(2, core, gibibyte * 2);
        QCOMPARE(read(0).run.outcome, Outcome::OutOfRam);
        QVERIFY(QFile::remove(path(2)));
        QCOMPARE(read(0).figures.ram,
                 (Figure<Bytes>{gibibyte * 3, Source::Measured, Scope::Node, FigureKind::LowerBound}));
    }

    void aRecordedCommandHasWhatItsModulesDefine() {
        const QTemporaryDir folder;
        const QString script = scriptOn(
            "bmrc",
            planWith(
                "1 0 1G 1G 1h",
                "job = { records_peaks = true, modules = 'conda', setup = 'conda on', command = 'srun echo ran' }"));
        // The stand-in for srun keeps the real one from being started.
        const QString site =
            "srun() { exit 9; }; export -f srun; SLURM_SUBMIT_DIR=.\nmodule() { conda() { echo \"$1\"; }; }\n";
        QCOMPARE(run("bash", {"-c", site + script}, {folder.path()}).output, "on\nran\n");
    }

    void anSrunThatHidesTheWorkDrawsAWarning() {
        const auto codesFor = [](const QString& command) {
            return codesOf(
                sizeOn("bmrc", planWith("1 0 1G 1G 1h", "job = { records_peaks = true, command = '" + command + "' }"))
                    .diagnostics);
        };
        QVERIFY(codesFor("srun -n 1 ./program").contains("unrecorded-srun"));
        QVERIFY(!codesFor("srun ./program").contains("unrecorded-srun"));
    }

    void aTrialNeedsNoPeaks() {
        Planner planner;
        QVERIFY(planner.setPlan(planFrom("cluster = 'pace-ice'; shape.gpus = 1")));
        const ClusterTrial trial = clusterTrial(planner, minute * 15);
        QCOMPARE(trial.interactive.section(' ', -5),
                 "--ntasks=1 --cpus-per-task=4 --gres=gpu:V100:1 --mem=16G --time=00:15:00");
        QVERIFY(trial.script.contains("--for 14min"));
    }
};

QTEST_GUILESS_MAIN(RecordTest)
#include "record_test.moc"
