#include "core/sizing/request_check.h"
#include "core/sizing/summary.h"
#include "tests/support/plans.h"

using namespace jobfit;
using namespace jobfit::testing;

class SizingTest : public QObject {
    Q_OBJECT

private slots:
    void theExample() {
        const Sizing sizing = sizeOn("pace-ice", planWith("11 12G 38G 310G 10h"));
        QStringList rows;
        for (const Resource resource : allResources) {
            const ResourceSummary row = summarize(sizing, resource);
            rows << QStringList{row.peak, row.need, row.request, row.source}.join(" | ");
        }
        QCOMPARE(rows, QStringList({"11 cores | 13.2 cores | 16 cores | typed",
                                    "12 GB | 14.4 GB | 1 × V100 16GB | typed", "38 GB | 45.6 GB | 48 GB | typed",
                                    "310 GB | 372 GB | 400 GB | typed", "10 h | 12 h | 12 h | typed"}));
        QCOMPARE(codesOf(sizing.diagnostics),
                 QStringList({"gpu-share", "cuda-assumed", "no-lasting-home", "local-disk-unused"}));
        QVERIFY(diagnosticOf(sizing, "no-lasting-home").message.contains("home (30 GB) or scratch (300 GB)"));
    }

    void requests_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("peaks");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* cluster, const char* peaks, const char* more,
                            const char* expected) { QTest::newRow(name) << cluster << peaks << more << expected; };
        const char* ice = "pace-ice";
        row("example", ice, "11 12G 38G 310G 10h", "",
            "--ntasks=1 --cpus-per-task=16 --gres=gpu:V100:1 --mem=48G --tmp=400G --time=12:00:00");
        row("serial", ice, "1 0 1G 1G 1h", "", "--cpus-per-task=1 !--gres !--partition !--tmp");
        row("just over serial", ice, "1.1 0 1G 1G 1h", "", "--cpus-per-task=2");
        row("fixed workers", ice, "5.5 0 1G 1G 1h", "shape.threads = 7", "--ntasks=1 --cpus-per-task=7");
        row("workers well under the peak", ice, "11 0 1G 1G 1h", "shape.threads = 4", "--cpus-per-task=11");
        row("workers and a noisy reading", ice, "4.2 0 1G 1G 1h", "shape.threads = 4", "--cpus-per-task=4");
        row("ranks and a noisy reading", ice, "4.1 0 1G 1G 1h", "shape.tasks = 4", "--ntasks=4 --cpus-per-task=1");
        row("another scheduler's directive", ice, "1 0 1G 1G 1h", "job.command = '#PBS -l nodes=2'", "--ignore-pbs");
        row("an array avoids one GPU a user", "bmrc", "4 9G 8G 1M 1h", "settings.cuda = 13; shape.array_size = 30",
            "--partition=gpu_a100_40gb");
        row("ranks", ice, "13 0 1G 1G 1h", "shape.tasks = 13", "--nodes=1 --ntasks=13 --cpus-per-task=1");
        row("ranks over nodes", ice, "- 0 8G 1G 1h", "shape.tasks = 50", "--nodes=3 --ntasks=50 --ntasks-per-node=17");
        row("RAM stops at the tier's edge", ice, "2 0 148G 1G 1h", "", "--mem=178G");
        row("time stops at GPU-hours", ice, "8 9G 30G 1G 4h20m", "shape.gpus = 3", "--time=05:20:00");
        row("cores give way before time", ice, "35 0 8G 1G 9h40m", "", "--cpus-per-task=42 --time=12:00:00");
        row("then time gives way", ice, "37.5 0 8G 1G 9h20m", "", "--cpus-per-task=45 --time=11:22:00");
        row("limits are inclusive", ice, "64 0 8G 1G 8h", "headroom.usual = 0", "--cpus-per-task=64 --time=08:00:00");
        row("four GPUs, four hours", ice, "8 9G 32G 1G 4h", "headroom.usual = 0; shape.gpus = 4",
            "--gres=gpu:RTX_6000:4 --time=04:00:00");
        row("a grading QOS lifts limits", ice, "4 0 8G 1G 20h", "job.qos = 'coc-grade'",
            "--qos=coc-grade --time=1-00:00:00");
        row("A100 by constraint", ice, "4 9G 8G 1G 1h", "hardware.tier = 'a100-80gb'",
            "--gres=gpu:A100:1 --constraint=A100-80GB");
        row("a named partition", ice, "4 0 8G 1G 1h", "job.partition = 'coc-cpu'", "--partition=coc-cpu");
        row("out of RAM", ice, "4 0 32G 10G 2h", "peaks.outcome = 'ram'",
            "--cpus-per-task=5 --mem=48G --time=03:00:00");
        row("out of GPU memory leaves RAM alone", ice, "4 14G 10G 10G 2h", "peaks.outcome = 'vram'",
            "--gres=gpu:RTX_6000:1 --mem=12G");
        row("one resource's headroom", ice, "4 0 10G 1G 1h", "headroom.ram = 100", "--mem=20G --time=01:15:00");
        row("segments", ice, "4 9G 8G 1G 30h", "shape.segments = true", "--time=16:00:00 --requeue --open-mode=append");
        row("unknowns make a trial", ice, "- 9G - - -", "", "--cpus-per-task=4 --mem=16G --time=01:00:00");
        row("array", ice, "1 0 1G 1M 1h", "shape = { array_size = 200, array_throttle = 20 }",
            "--array=0-199%20 --output=job-%A_%a.out");
        row("short", "bmrc", "4 0 8G 1G 25h", "", "--partition=short --time=1-06:00:00");
        row("long", "bmrc", "4 0 8G 1G 26h", "", "--partition=long");
        row("one piece before segments", "bmrc", "4 0 8G 1G 50h", "shape.segments = true",
            "--partition=long !--requeue");
        row("the partition picks the GPU", "bmrc", "4 9G 8G 1G 1h", "", "--partition=gpu_v100_16gb --gres=gpu:1");
        row("a mixed partition names it", "bmrc", "4 9G 8G 1G 1h", "settings.gpu_use = 'inference'",
            "--partition=gpu_interactive --gres=gpu:l4-24gb:1");
        row("naming a partition picks its tier", "bmrc", "4 9G 8G 1G 1h", "job.partition = 'gpu_a100_80gb'",
            "--partition=gpu_a100_80gb");
        row("RAM stops at the GPU's share", "bmrc", "4 30G 74G 1G 1h", "", "--partition=gpu_a100_40gb --mem=91G");
        row("flash", "bmrc", "4 9G 8G 50G 1h", "hardware.storage_place = 'local'", "--constraint=flash !--tmp");
        row("Roihu shared", "roihu", "8 0 8G 1G 1h", "", "--partition=small --account=sandbox --mem=10G");
        row("Roihu long", "roihu", "8 0 8G 1G 100h", "", "--partition=longrun");
        row("Roihu whole nodes", "roihu", "- 0 8G 1G 1h", "shape.tasks = 768", "--partition=medium --nodes=2 !--mem");
        row("Roihu many nodes", "roihu", "- 0 8G 1G 1h", "shape.tasks = 3840", "--partition=large --nodes=10");
        row("Roihu RAM takes cores", "roihu", "1 0 2000G 1G 1h", "", "--partition=hugemem --cpus-per-task=51");
        row("Roihu reserved disk", "roihu", "4 0 8G 1000G 1h", "hardware.storage_place = 'local'",
            "--partition=hugemem --gres=nvme:1200");
        row("Roihu GPU", "roihu", "60 40G 100G 1G 1h", "",
            "--partition=gpumedium --gres=gpu:gh200:1 --cpus-per-task=72 !--mem");
        row("Delta CPU", "delta", "8 0 8G 1G 1h", "", "--partition=cpu --constraint=scratch");
        row("Delta GPU", "delta", "8 100G 8G 1G 1h", "", "--partition=gpuH200x8 --gpus-per-node=1 !--gres");
        row("ARCHER2 serial", "archer2", "4 0 8G 1G 1h", "", "--partition=serial --qos=serial --mem=10G");
        row("ARCHER2 whole nodes", "archer2", "- 0 8G 1G 1h", "shape.tasks = 512",
            "--partition=standard --qos=standard --nodes=4 !--mem");
        row("ARCHER2 long", "archer2", "100 0 8G 1G 40h", "", "--partition=standard --qos=long");
        row("ARCHER2 GPU", "archer2", "6 9G 8G 1G 1h", "shape.gpus = 2",
            "--partition=gpu --qos=gpu-shd --gpus=2 !--ntasks !--cpus-per-task");
    }
    void requests() {
        QFETCH(QString, cluster);
        QFETCH(QString, peaks);
        QFETCH(QString, more);
        QFETCH(QString, expected);
        const QStringList directives = directivesOf(scriptOn(cluster, planWith(peaks, more)));
        QVERIFY(!directives.isEmpty());
        for (const QString& option : expected.split(' ')) {
            const bool holds =
                option.startsWith('!') ? directives.filter(option.mid(1)).isEmpty() : directives.contains(option);
            QVERIFY2(holds, qPrintable(option + " in " + directives.join(' ')));
        }
    }

    void diagnostics_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("peaks");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("mention");
        const auto row = [](const char* cluster, const char* peaks, const char* more, const char* code,
                            const char* mention) {
            QTest::addRow("%s %s %s %s", code, cluster, peaks, more) << cluster << peaks << more << code << mention;
        };
        const char* ice = "pace-ice";
        row(ice, "- - - - -", "", "error no-peaks", "at least one");
        row(ice, "4 0 8G 1G 15h1m", "", "error time-limit", "18 h or less");
        row(ice, "4 9G 8G 1G 14h", "", "error time-limit", "48 min over the limit of 16 h");
        row(ice, "8 9G 32G 1G 4h", "shape.gpus = 4", "error gpu-hours", "4 h or less would fit. So would 3 GPUs");
        row(ice, "64 0 8G 1G 8h1m", "headroom.usual = 0", "error cpu-hours", "8 h or less");
        row(ice, "4 200G 8G 1G 1h", "", "error vram-capacity", "H200: 99.6 GB short");
        row(ice, "4 0 2T 1G 1h", "", "error ram-capacity", "nearest is CPU-192core");
        row(ice, "200 0 8G 1G 1h", "", "error cores-capacity", "48 cores short");
        row(ice, "4 0 8G 9T 1h", "", "error storage-capacity", "course's shared directory or a quota increase");
        row(ice, "4 0 8G 40G 1h", "hardware.storage_place = 'home'", "error storage-quota", "18 GB more than home");
        row(ice, "4 9G 8G 1G 1h", "shape.gpus = 17", "error gpus-limit", "16 GPUs or fewer");
        row(ice, "4 9G 8G 1G 1h", "shape.gpus = 0", "error no-gpu", "asks for no GPU");
        row(ice, "4 9G 8G 1M 1h", "shape.array_size = 51", "error array-limit", "50 array tasks");
        row(ice, "4 9G 8G 1G 1h", "hardware.tier = 'V100'; settings.needs = 'bf16'", "error bf16-mismatch",
            "V100 cannot run BF16");
        row(ice, "4 9G 8G 1G 1h", "hardware.tier = 'TPU'", "error unknown-tier", "V100");
        row(ice, "- 0 8G 400G 1h", "shape = { tasks = 4, nodes = 2 }", "error storage-mismatch", "would not share");
        row("bmrc", "4 9G 8G 1G 1h", "job.account = ''", "error account-required", "gpu_<group>.prj");
        row("bmrc", "4 9G 8G 1G 5h", "job.qos = 'gpu_bmrc_4hr'", "error time-limit", "limit of 4 h");
        row("bmrc", "4 60G 500G 1G 1h", "", "error ram-capacity", "RAM comes with the GPUs");
        row("roihu", "8 0 8G 1G 1h", "job.partition = 'large'", "error nodes-minimum", "at least 6 nodes");
        row("bmrc", "4 0 8G 1G 1h", "job.account = 'gpu_kir.prj'", "warning account-form", "uses no GPU");
        row("delta", "4 9G 8G 1G 1h", "job.account = 'abc-delta-cpu'", "warning account-form", "-delta-gpu");
        row(ice, "4 0 8G 1G 1h", "job.partition = 'ICE-CPU'", "error unknown-partition", "case-sensitive");
        row(ice, "4 0 8G 1G 1h", "peaks.outcome = 'storage'", "warning lower-bound", "50% for storage");
        row(ice, "4 9G 8G 1G 1h", "peaks.smaller_batch = true", "warning lower-bound", "more GPU memory than");
        row(ice, "4 0 8G 1G 1h", "headroom.usual = 5", "warning thin-headroom", "RAM");
        row(ice, "4 0 8G 1G 1h", "headroom.ram = 80", "warning much-headroom", "keeps others waiting");
        row(ice, "4 0 - 1G 1h", "", "warning unknown-ram", "trial with 8 GB");
        row(ice, "4 0 8G 400G 1h", "", "warning local-disk-unused", "$JOB_OUTPUT");
        row(ice, "4 0 8G 1M 1h", "shape.array_size = 9", "warning array-index-unused", "0 to 8");
        row("bmrc", "4 9G 8G 1G 1h", "job.account = 'gpu_<group>.prj'", "error account-required", "angle brackets");
        row(ice, "4 0 8G 100G 1h", "", "warning storage-place", "submit it from there");
        row(ice, "4 0 8G 10G 1h", "storage.inputs = '900G'", "warning items-exceed", "900 GB");
        row(ice, "4 0 8G 1G 1h", "job.result_folder = '$SCRATCH/out'", "warning literal-dollar", "Write the path out");
        row("bmrc", "4 100G 8G 1G 1h", "", "warning arm-build", "GH200");
        row("bmrc", "4 0 8G 50G 1h", "", "note storage-unchecked", "project space");
        row("bmrc", "4 50G 8G 1G 1h", "", "note unified-memory", "GH200");
        row("bmrc", "4 9G 8G 1G 5h", "", "note qos-boost", "gpu_bmrc_24hr");
        row(ice, "4 9G 8G 1G 1h", "settings.cuda = 13", "note older-cuda", "V100");
        row(ice, "4 9G 8G 1G 30h", "shape.segments = true", "note segments", "3 segments of 16 h");
    }
    void diagnostics() {
        QFETCH(QString, cluster);
        QFETCH(QString, peaks);
        QFETCH(QString, more);
        QFETCH(QString, code);
        QFETCH(QString, mention);
        const Sizing sizing = sizeOn(cluster, planWith(peaks, more));
        const Diagnostic found = diagnosticOf(sizing, code.section(' ', 1));
        QVERIFY2(idOf(found.severity) + ' ' + found.code == code, qPrintable(codesOf(sizing.diagnostics).join(' ')));
        const QString text = found.message + ' ' + found.remedy;
        QVERIFY2(text.contains(mention), qPrintable(text));
        QCOMPARE(sizing.isReady(), found.severity != Severity::Error);
    }

    void aPlainJobDrawsNothing() {
        // Cores, RAM and time all fall under 70% here, through rounding alone.
        QCOMPARE(codesOf(sizeOn("pace-ice", planWith("1.7 0 300M 1G 2m")).diagnostics), QStringList());
    }

    void theBadRequestDrawsAllSix() {
        const QString id = "pace-ice";
        const Cluster& ice = clusterNamed(id);
        const Target h200 = targetsFor(ice, *ice.findTier("H200"), {}, {}).first();
        Request request;
        request.gpusPerNode = 8;
        request.cpusPerTask = 4;
        request.ram = gibibyte * 16;
        request.time = hour * 72;
        const Diagnostics found = checkRequest(request, ice, h200);
        QCOMPARE(codesOf(found),
                 QStringList({"idle-gpus", "few-cores", "little-ram", "time-limit", "gpu-hours", "no-storage"}));
        QCOMPARE(codesOf(found, Severity::Note), QStringList{"no-storage"});
        request.time = hour * 2;
        QCOMPARE(codesOf(checkRequest(request, ice, h200), Severity::Error), QStringList());
    }

    void storagePlaces_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("place");
        QTest::addColumn<int>("gibibytes");
        QTest::newRow("home to its edge") << "pace-ice"
                                          << "peaks.storage = '25G'"
                                          << "home" << 30;
        QTest::newRow("scratch") << "pace-ice"
                                 << "peaks.storage = '26G'"
                                 << "scratch" << 35;
        QTest::newRow("local") << "pace-ice"
                               << "peaks.storage = '251G'"
                               << "local" << 350;
        QTest::newRow("course, on request") << "pace-ice"
                                            << "peaks.storage = '310G'; hardware.storage_place = 'course'"
                                            << "course" << 400;
        QTest::newRow("unknown size") << "bmrc"
                                      << "peaks.storage = '5T'"
                                      << "project" << 7000;
        QTest::newRow("items") << "pace-ice"
                               << "storage = { inputs = '10G', caches = '5G', checkpoint = '5G', checkpoints_kept = 5 }"
                               << "scratch" << 50;
        QTest::newRow("an array shares inputs")
            << "pace-ice"
            << "storage = { inputs = '10G', outputs = '100M' }; shape.array_size = 100"
            << "home" << 14;
        QTest::newRow("an array multiplies output")
            << "pace-ice"
            << "storage = { inputs = '10G', outputs = '1G' }; shape.array_size = 100"
            << "scratch" << 14;
    }
    void storagePlaces() {
        QFETCH(QString, cluster);
        QFETCH(QString, more);
        const Sizing sizing = sizeOn(cluster, planWith("4 0 8G - 1h", more));
        QTEST(sizing.demand.placement.id(), "place");
        QTEST(static_cast<int>(sizing.request.storage->covering(gibibyte)), "gibibytes");
    }

    void typedBeatsEvidence() {
        const Sizing sizing =
            sizeOn("pace-ice",
                   planWith("4 0 - 1G -",
                            "full_run.samples = 1000; evidence = ["
                            "{ samples = 10, cores = { value = 9 }, ram = { value = '5G' }, time = { value = '3m' } },"
                            "{ ram = { value = '10G', source = 'measured' } }]"));
        QCOMPARE(peakInWords(sizing, Resource::Cpu), "4 cores (typed)");
        QCOMPARE(peakInWords(sizing, Resource::Ram), "10 GB (measured)");
        QCOMPARE(*sizing.needs.time.peak.value, hour * 5);
    }
};

QTEST_GUILESS_MAIN(SizingTest)
#include "sizing_test.moc"
