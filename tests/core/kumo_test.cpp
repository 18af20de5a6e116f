#include "core/base/folder_size.h"
#include "core/cluster/profile.h"
#include "tests/support/plans.h"

#include <QTemporaryDir>

using namespace jobfit;
using namespace jobfit::testing;

class KumoTest : public QObject {
    Q_OBJECT

private slots:
    void theTable_data() {
        QTest::addColumn<QString>("expected");
        // Scratch, vCPUs, minimum RAM, recommended RAM.
        QTest::newRow("source_size=100G") << "400 32 14 150";
        QTest::newRow("source_size=100G many_edges=true") << "800 32 14 150";
        QTest::newRow("source_size=300G") << "1200 64 30 450";
        QTest::newRow("source_size=300G many_edges=true") << "2400 64 30 450";
        QTest::newRow("source_size=199G") << "796 32 19.9 298.5";
        QTest::newRow("source_size=200G") << "800 64 20 300";
        QTest::newRow("source_size=100G vcpus=64") << "400 64 14 256";
        QTest::newRow("source_size=1G vcpus=2") << "4 8 14 32";
        QTest::newRow("source_size=1G categorical_columns=21") << "4 32 15 128";
        QTest::newRow("source_size=1G categorical_columns=0") << "4 32 12 128";
        QTest::newRow("source_size=1G categorical_columns=2000") << "4 32 212 212";
    }
    void theTable() {
        const auto planner = plannerFor({}, "kumo", QTest::currentDataTag());
        const Needs& needs = planner->sizing().needs;
        const auto gigabytes = [](Bytes size) { return decimalText(size / gibibyte, 3); };
        QTEST(QStringList({gigabytes(*needs.storage.value), exactText(*needs.cores.value),
                           gigabytes(Bytes(planner->sizing().estimate.values["minimum_ram_bytes"])),
                           gigabytes(*needs.ram.value)})
                  .join(' '),
              "expected");
        QVERIFY(!needs.vram.value && !needs.time.value);
    }

    void theResultIsATrialOnLocalSsd() {
        const auto planner = plannerFor("pace-ice", "kumo", "source_size=1G");
        const QStringList directives = directivesOf(planner->script());
        for (const char* option :
             {"--cpus-per-task=32", "--gres=gpu:L40S:1", "--mem=128G", "--tmp=4G", "--time=01:00:00"})
            QVERIFY2(directives.contains(option), option);
        planner->edit([](Plan& plan) { plan.tier = "MI210"; });
        QCOMPARE(codesOf(planner->sizing().diagnostics, Severity::Error), QStringList{"nvidia-mismatch"});
    }

    void onlyAnSsdWillDo() {
        const auto codesWith = [](const QString& disk) {
            const Cluster cluster =
                *parseProfile("title = 'a'\n[[tier]]\nname = 'a'\nnodes = 1\ncores = 32\nram = '1T'\n"
                              "gpu = { model = 'l4', per_node = 1 }\n" +
                                  disk,
                              "a.toml");
            return codesOf(size(planFrom("workload = 'kumo'"), *installedRecipe("kumo"), &cluster).diagnostics);
        };
        QVERIFY(codesWith({}).contains("storage-mismatch"));
        QVERIFY(codesWith("local_disk.kind = 'hdd'").contains("storage-mismatch"));
        QVERIFY(codesWith("local_disk.size = '1T'").contains("ssd-unchecked"));
        QVERIFY(codesWith("local_disk = { kind = 'nvme', size = '1T' }")
                    .filter(QRegularExpression("mismatch|unchecked"))
                    .isEmpty());
    }

    void theBestX86NodeComesBeforeArm() {
        const auto planner = plannerFor("bmrc", "kumo", "source_size=300G");
        const Sizing& sizing = planner->sizing();
        QVERIFY(sizing.isReady());
        QCOMPARE(sizing.request.tier, "RTX8000");
        QCOMPARE(*sizing.request.cpusPerTask, 32);
        QCOMPARE(*sizing.request.ram, gibibyte * 187);
        QVERIFY(diagnosticOf(sizing, "below-recommended").remedy.contains("idle"));
        planner->edit([](Plan& plan) { plan.allowArm = true; });
        QCOMPARE(planner->sizing().request.tier, "GH200");
    }

    void neverBelowTheMinimumNorATypedFigure() {
        QVERIFY(!plannerFor("pace-ice", "kumo", "source_size=30T")->sizing().isReady());
        const auto planner = plannerFor("pace-ice", "kumo");
        planner->edit([](Plan& plan) { plan.typed.ram = tebibyte * 3; });
        QVERIFY(!planner->sizing().isReady());
    }

    void typedCoresRaiseTheRamToo() {
        const auto planner = plannerFor({}, "kumo");
        planner->edit([](Plan& plan) { plan.typed.cores = core * 50; });
        QCOMPARE(*planner->sizing().needs.ram.value, gibibyte * 240);
    }

    void theWorksheetNeedsNoCluster() {
        const QString worksheet = plannerFor({}, "kumo", "source_size=100G")->worksheet();
        QVERIFY(worksheet.contains("| RAM | 14 GB | 150 GB |"));
        QVERIFY(worksheet.contains("Databricks"));
    }

    void aFolderGivesItsParquetFiles() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("users.parquet"), QByteArray(1000, 'x'));
        writeFile(folder.filePath("orders.parquet/day=1/part-0.snappy.PARQUET"), QByteArray(24, 'x'));
        writeFile(folder.filePath("notes/a.csv"), QByteArray(5000, 'x'));
        QVERIFY(QFile::link(folder.path(), folder.filePath("loop")));
        QCOMPARE(plannerFor({}, "kumo", "source_size=" + folder.path())->plan().settings["source_size"], "1 KB");
        QCOMPARE(*folderSize(folder.path()), Bytes(6024));
        QVERIFY(folderSize(folder.filePath("notes"), {"parquet"}).error().message.contains("no .parquet files"));
        QVERIFY(!folderSize(folder.path(), {}, [](Bytes) { return false; }));
    }
};

QTEST_GUILESS_MAIN(KumoTest)
#include "kumo_test.moc"
