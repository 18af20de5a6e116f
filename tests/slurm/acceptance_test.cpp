#include "core/base/quantity_parser.h"
#include "core/plan/plan_file.h"
#include "core/script/quoting.h"
#include "tests/support/plans.h"
#include "tests/support/random_plans.h"
#include "tests/support/sandbox.h"

using namespace jobfit;
using namespace jobfit::testing;

namespace {

/// The rules that the sandbox's Slurm does not know: what a card holds and runs, and the site's own caps.
bool siteAllows(const Cluster& cluster, const NodeTier& tier, const Partition& partition, const Plan& plan,
                const Sizing& sizing) {
    const int gpus = *sizing.request.gpusPerNode;
    const Limits limits = cluster.limitsFor(tier, partition);
    const bool isLocal = sizing.demand.placement.localDisk;
    if (tier.gpus.has_value() != (gpus > 0) || plan.shape.arraySize > limits.arrayTasks.value_or(mostTasks) ||
        (isLocal && !tier.localDisk))
        return false;
    if (!tier.gpus)
        return true;
    const GpuModel& card = tier.gpus->model;
    const QString needs = plan.settings.value("needs");
    const bool tooOld =
        card.vendor == GpuVendor::Nvidia && (card.computeCapability < 7.5 || tier.gpus->newestCuda == 12);
    return sizing.needs.vram.value <= card.memory && (card.bf16 || !needs.contains("bf16")) &&
           (card.fp8 || !needs.contains("fp8")) && (card.flashAttention || !needs.contains("flash")) &&
           !(tooOld && plan.settings.value("cuda") == "13") && gpus <= limits.gpus.value_or(gpus) &&
           sizing.needs.ram.value <= limits.ramPerGpu.value_or(pebibyte) * gpus;
}

/// The bare need, as options written without jobfit's help.
QStringList bareRequest(const NodeTier& tier, const Partition& partition, const Plan& plan, const Sizing& sizing) {
    const Needs& needs = sizing.needs;
    const auto option = [](const char* name, qint64 value) { return QString("--%1=%2").arg(name).arg(value); };
    QStringList options{"--test-only",
                        "--wrap=true",
                        option("ntasks", plan.shape.tasks),
                        option("cpus-per-task", needs.cores.value->covering(core * plan.shape.tasks)),
                        option("mem", needs.ram.value->covering(mebibyte)),
                        option("time", needs.time.value->covering(minute))};
    if (!partition.automatic)
        options << "--partition=" + partition.name;
    if (!tier.constraint.isEmpty())
        options << "--constraint=" + tier.constraint;
    if (sizing.demand.placement.localDisk) {
        options << "--nodes=1";
        if (tier.localDisk->tmpOption)
            options << option("tmp", needs.storage.value->covering(mebibyte));
    }
    const QString type = tier.gpus && !tier.gpus->type.isEmpty() ? tier.gpus->type + ':' : QString();
    if (tier.gpus)
        options << "--gres=gpu:" + type + QString::number(*sizing.request.gpusPerNode);
    return options;
}

} // namespace

class AcceptanceTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_slurm;
    QString m_cluster;

    /// The options with which Slurm takes the bare need on some tier; empty if it refuses them all.
    [[nodiscard]] QString acceptedBareRequest(const Plan& plan, const Sizing& sizing, int& asked) const {
        const Cluster& cluster = clusterNamed(m_cluster);
        for (const NodeTier& tier : cluster.tiers) {
            for (const QString& id : tier.partitions) {
                const Partition& partition = *cluster.findPartition(id);
                if (!siteAllows(cluster, tier, partition, plan, sizing))
                    continue;
                QStringList options = bareRequest(tier, partition, plan, sizing);
                // The sandbox has one partition for all of ICE, where a CPU job could stray onto GPU nodes.
                if (!tier.gpus && partition.automatic)
                    options << "--exclude=" + m_gpuNodes;
                const Finished answer = m_slurm->client("sbatch", options);
                ++asked;
                if (answer.status == 0 || !answer.errors.contains("allocation failure"))
                    return options.join(' ') + '\n' + answer.errors;
            }
        }
        return {};
    }

    QString m_gpuNodes;

private slots:
    void randomPlans_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("topology");
        QTest::newRow("pace-ice") << "pace-ice"
                                  << "ice-topology.conf";
        QTest::newRow("bmrc") << "bmrc"
                              << "bmrc-topology.conf";
    }
    void randomPlans() {
        QFETCH(QString, cluster);
        QFETCH(QString, topology);
        m_cluster = cluster;
        m_slurm = std::make_unique<Sandbox>(topology);
        QCOMPARE(m_slurm->problem(), QString());
        QStringList gpuNodes;
        for (const QString& line : m_slurm->client("sinfo", {"-hN", "-o", "%N %G"}).output.split('\n').filter("gpu:"))
            gpuNodes << line.section(' ', 0, 0);
        m_gpuNodes = gpuNodes.join(',');

        RandomPlans random(qEnvironmentVariableIntValue("JOBFIT_SEED") + 1);
        int accepted = 0;
        int refused = 0;
        int asked = 0;
        for (int round = 0; round < 600; ++round) {
            const Plan plan = random.next();
            const QString script = scriptOn(cluster, plan);
            if (script.isEmpty()) {
                const QString counterexample = acceptedBareRequest(plan, sizeOn(cluster, plan), asked);
                QVERIFY2(counterexample.isEmpty(), qPrintable(counterexample + planText(plan)));
                ++refused;
                continue;
            }
            const Finished answer = m_slurm->client("sbatch", {"--test-only"}, script);
            QVERIFY2(answer.status == 0 && answer.errors.count('\n') == 1, qPrintable(answer.errors + script));
            if (++accepted % 5 == 0 && plan.shape.arraySize == 1)
                compareWithSubmitted(plan, script);
        }
        for (const Recipe& recipe : installedRecipes().items.mid(1)) {
            for (const char* settings : {"", "inputs=12"}) {
                const QString script = plannerFor(cluster, recipe.id, settings)->script();
                const Finished answer = m_slurm->client("sbatch", {"--test-only"}, script);
                QVERIFY2(answer.status == 0, qPrintable(answer.errors + script));
            }
        }
        for (const char* shape :
             {"shape = { nodes = 2, gpus = 2 }; job.command = 'python a.py'", "shape = { tasks = 12, threads = 6 }"}) {
            const QString script = scriptOn(
                cluster, planWith(QString("- %1 40G 5G 2h").arg(QString(shape).contains("gpus") ? "30G" : "0"), shape));
            const Finished answer = m_slurm->client("sbatch", {"--test-only"}, script);
            QVERIFY2(answer.status == 0 && !script.contains("--nodes=1"), qPrintable(answer.errors + script));
        }
        qInfo("%d scripts accepted; %d plans refused, and Slurm refused all %d tries to place them", accepted, refused,
              asked);
        QVERIFY(accepted >= 250 && asked >= 100);
    }

    void cleanup() { m_slurm.reset(); }

private:
    /// Slurm reads the script as it was meant.
    void compareWithSubmitted(const Plan& plan, const QString& script) const {
        const Request request = sizeOn(m_cluster, plan).request;
        const QString id = m_slurm->client("sbatch", {"--parsable"}, script).output.trimmed();
        const QString name = oneLine(plan.job.name).trimmed();
        QCOMPARE(m_slurm->field(id, "%j"), name.isEmpty() ? "job" : name);
        QCOMPARE(m_slurm->field(id, "%C").toLongLong(), request.totalCores());
        QCOMPARE(parseSize(m_slurm->field(id, "%m")).value_or(Bytes()) / *request.ram, 1.0);
        const QString limit = m_slurm->field(id, "%l");
        QCOMPARE(parseDuration(limit.count(':') == 1 ? "0:" + limit : limit).value_or(Duration()), *request.time);
    }
};

QTEST_GUILESS_MAIN(AcceptanceTest)
#include "acceptance_test.moc"
