#include "core/sizing/summary.h"
#include "tests/support/plans.h"

using namespace jobfit;
using namespace jobfit::testing;

class GpuChoiceTest : public QObject {
    Q_OBJECT

private slots:
    void choice_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("vram");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("model");
        const auto row = [](const char* cluster, const char* use, const char* vram, const char* more,
                            const char* model) {
            QTest::addRow("%s %s %s %s", cluster, use, vram, more)
                << cluster << vram << QString("settings.gpu_use = '%1'; %2").arg(use, more) << model;
        };
        const char* bf16 = "settings.needs = 'bf16'";
        const char* cuda13 = "settings.cuda = 13";
        row("bmrc", "training", "12G", "", "V100 16GB");
        row("bmrc", "inference", "12G", "", "L4 24GB");
        row("bmrc", "training", "14G", "", "A100 40GB");
        row("bmrc", "training", "8G", bf16, "A100 40GB");
        row("bmrc", "inference", "18G", "", "L4 24GB");
        row("bmrc", "light", "18G", "", "L4 24GB");
        row("bmrc", "inference", "24G", "", "V100 32GB");
        row("bmrc", "light", "24G", bf16, "A100 40GB");
        row("bmrc", "inference", "30G", "", "A100 40GB");
        row("bmrc", "inference", "35G", "", "A100 80GB");
        row("bmrc", "training", "60G", "", "A100 80GB");
        row("bmrc", "training", "70G", "", "GH200 144GB");
        row("bmrc", "compute", "4G", "", "V100 16GB");
        row("bmrc", "compute", "16G", "", "V100 32GB");
        row("bmrc", "trial", "4G", "", "P100 16GB");
        row("bmrc", "trial", "-", "", "P100 16GB");
        row("bmrc", "training", "8G", cuda13, "RTX 6000 24GB");
        row("bmrc", "compute", "8G", "settings.needs = 'fp8'", "L4 24GB");
        row("pace-ice", "training", "12G", "", "V100 16GB");
        row("pace-ice", "training", "12G", cuda13, "L40S 48GB");
        row("pace-ice", "inference", "16G", "", "RTX 6000 24GB");
        row("pace-ice", "compute", "8G", "settings.needs = 'flash'", "L40S 48GB");
        row("pace-ice", "training", "30G", "", "L40S 48GB");
        row("pace-ice", "training", "37G", "", "L40S 48GB");
        row("pace-ice", "training", "38G", "", "H100 80GB");
        row("pace-ice", "compute", "50G", "", "H100 80GB");
        row("pace-ice", "training", "70G", "", "H200 141GB");
        row("delta", "compute", "20G", "", "A100 40GB");
        row("delta", "compute", "20G", "hardware.allow_amd = true", "MI100 32GB");
        row("archer2", "compute", "20G", "", "MI210 64GB");
    }
    void choice() {
        QFETCH(QString, cluster);
        QFETCH(QString, vram);
        QFETCH(QString, more);
        const Sizing sizing = sizeOn(cluster, planWith("4 " + vram + " 16G 1G 2h", more));
        QVERIFY(sizing.isReady());
        QTEST(sizing.request.gpuModel, "model");
    }

    void moreOfOneMemoryNeverCuresTheOther() {
        QCOMPARE(sizeOn("pace-ice", planWith("4 200G 1T 1G 1h")).recommended, std::nullopt);
        QCOMPARE(sizeOn("pace-ice", planWith("4 200G 8G 1G 1h", "shape = { gpus = 4, sharded = true }")).recommended,
                 std::nullopt);
    }

    void theChartOpensOnWhatDecides() {
        QCOMPARE(decidingResource(sizeOn("pace-ice", planWith("4 20G 8G 1G 1h"))), Resource::Vram);
        QCOMPARE(decidingResource(sizeOn("pace-ice", planWith("30 4G 8G 1G 1h"))), Resource::Cpu);
        QCOMPARE(decidingResource(sizeOn("pace-ice", planWith("20 0 200G 1G 1h"))), Resource::Ram);
        QCOMPARE(decidingResource(sizeOn("pace-ice", planWith("2 0 2G 2T 1h"))), Resource::Storage);
    }

    void aCpuJobHidesTheGpuTiers() {
        const Sizing sizing = sizeOn("pace-ice", planWith("4 0 8G 1G 1h"));
        const QList<qsizetype> shown = nearestTiers(sizing, 100);
        QCOMPARE(shown.size(), 5);
        for (const qsizetype index : shown)
            QVERIFY(!sizing.tiers.at(index).target.tier.gpus);
    }
};

QTEST_GUILESS_MAIN(GpuChoiceTest)
#include "gpu_choice_test.moc"
