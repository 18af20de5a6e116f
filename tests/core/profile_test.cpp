#include "core/base/lookup.h"
#include "core/base/toml_reader.h"
#include "core/cluster/description.h"
#include "core/cluster/profile.h"
#include "core/cluster/profile_fields.h"
#include "tests/support/plans.h"

#include <QDir>

using namespace jobfit;
using namespace jobfit::testing;

namespace {

const char* const smallest = "title = 'Lab'\n[[tier]]\nname = 'a'\nnodes = 2\ncores = 8\nram = '32 GB'\n";

} // namespace

class ProfileTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QDir(userDataFolder()).removeRecursively(); }

    void everythingShippedIsValid() {
        const Collection<Cluster> clusters = installedClusters();
        QVERIFY(clusters.errors.isEmpty());
        QCOMPARE(listOf(clusters.items, &Cluster::id), QStringList({"bmrc", "pace-ice"}));
        for (const Cluster& cluster : clusters.items)
            QVERIFY(cluster.checked.isValid() && !cluster.sources.isEmpty() && !cluster.modules.isEmpty());
        QVERIFY(installedCluster(*defaultClusterId()));
        QVERIFY(installedRecipes().errors.isEmpty());
        QVERIFY(TomlReader::open(":/jobfit/gpus.toml").and_then([](TomlReader file) {
            QList<GpuModel> cards;
            profile::cards(file, cards);
            return file.finish();
        }));
        QCOMPARE(listOf(gpuCatalogue(), &GpuModel::id).size(), gpuCatalogue().size());
    }

    void iceAddsUpToItsPartitions() {
        QMap<QString, int> nodes;
        for (const NodeTier& tier : clusterNamed("pace-ice").tiers)
            nodes[tier.partitions.first()] += tier.nodes;
        QCOMPARE(nodes, (QMap<QString, int>{{"ice-cpu", 52}, {"ice-gpu", 37}, {"ice-bw-gpu", 4}}));
    }

    void bmrcAddsUpToItsGpuCounts() {
        QMap<QString, int> gpus;
        for (const NodeTier& tier : clusterNamed("bmrc").tiers) {
            if (tier.gpus)
                gpus[tier.partitions.first().mid(4)] += tier.nodes * tier.gpus->perNode;
        }
        QCOMPARE(gpus, (QMap<QString, int>{{"p100_16gb", 12},
                                           {"v100_16gb", 4},
                                           {"v100_32gb", 2},
                                           {"rtx8000_48gb", 12},
                                           {"a100_40gb", 16},
                                           {"a100_80gb", 24},
                                           {"gh200_144gb", 40},
                                           {"interactive", 18}}));
    }

    void whatIsLeftOutIsUnknown() {
        const Cluster cluster = *parseProfile(smallest, "lab.toml");
        QCOMPARE(tierCells(cluster, cluster.tiers.first()),
                 QStringList({"a", "2", "8", "32 GB", "none", "none", "unknown"}));
        const Sizing sizing = size(planWith("2 0 4G 9T 99h"), defaultRecipe(), &cluster);
        QVERIFY(sizing.isReady());
        QCOMPARE(codesOf(sizing.diagnostics), QStringList{"storage-unchecked"});
    }

    void aBrokenProfileNamesItsPlace_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        const QString good = smallest;
        const auto with = [&](const char* before, const char* after) { return QString(good).replace(before, after); };
        QTest::newRow("no unit") << with("'32 GB'", "32") << "lab.toml:6: tier.ram: “32” has no unit";
        QTest::newRow("no quotes") << with("'32 GB'", "32 GB") << "lab.toml:6: ram: This is not valid TOML";
        QTest::newRow("misspelt") << with("cores", "core") << "lab.toml:5: tier.core: Unknown key";
        QTest::newRow("missing") << with("nodes = 2\n", "") << "lab.toml:2: tier.nodes: This key is required";
        QTest::newRow("negative") << with("= 8", "= -8") << "lab.toml:5: tier.cores:";
        QTest::newRow("no tiers") << "title = 'Lab'"
                                  << "lab.toml:1: tier: A profile needs";
        QTest::newRow("twice") << good + good.section('\n', 1) << "lab.toml:8: tier.name: “a” is defined twice";
        QTest::newRow("partition") << good + "partitions = ['gpu']" << "lab.toml:7: tier.partitions:";
        QTest::newRow("GPU") << good + "gpu = { model = 'rtx9', per_node = 1 }"
                             << "lab.toml:7: tier.gpu.model: Choose from";
        QTest::newRow("time") << good + "limits.time = '12:00'" << "lab.toml:7: tier.limits.time: “12:00” could be";
        QTest::newRow("shell") << good + "local_disk.variable = 'A$(b)'" << "lab.toml:7: tier.local_disk.variable:";
        QTest::newRow("newer") << "profile_format = 2\n" + good
                               << "lab.toml:1: profile_format: This file is in format 2";
    }
    void aBrokenProfileNamesItsPlace() {
        QFETCH(QString, text);
        QFETCH(QString, start);
        const Result<Cluster> cluster = parseProfile(text, "lab.toml");
        QVERIFY(!cluster);
        QVERIFY2(cluster.error().toString().startsWith(start), qPrintable(cluster.error().toString()));
    }

    void aBrokenProfileHidesNoOther() {
        writeFile(userDataFolder() + "/clusters/broken.toml", "title = ");
        writeFile(userDataFolder() + "/clusters/lab.toml", smallest);
        const Collection<Cluster> clusters = installedClusters();
        QCOMPARE(listOf(clusters.items, &Cluster::id), QStringList({"bmrc", "lab", "pace-ice"}));
        QCOMPARE(clusters.errors.size(), 1);
        QVERIFY(clusters.errors.first().file.endsWith("broken.toml"));
    }

    void theUsersProfileComesFirst() {
        writeFile(userDataFolder() + "/clusters/bmrc.toml", smallest);
        QCOMPARE(installedCluster("bmrc")->title, "Lab");
    }
};

QTEST_GUILESS_MAIN(ProfileTest)
#include "profile_test.moc"
