#include "core/base/quantity_parser.h"
#include "core/script/check.h"
#include "core/script/script_request.h"
#include "tests/support/plans.h"
#include "tests/support/random_scripts.h"
#include "tests/support/sandbox.h"

using namespace jobfit;
using namespace jobfit::testing;

namespace {

/// The script was understood, and this cluster has no room for it or no such name.
bool isAboutTheCluster(const QString& refusal) {
    const QStringList reasons{"Requested node configuration",
                              "time limit is invalid",
                              "accounting/QOS policy",
                              "Invalid partition",
                              "Node count specification",
                              "More processors requested",
                              "Invalid account",
                              "Invalid qos",
                              "Invalid feature",
                              "Job dependency",
                              "Invalid node name",
                              "Memory specification",
                              "Invalid license",
                              "Invalid Trackable"};
    return std::ranges::any_of(reasons, [&](const QString& reason) { return refusal.contains(reason); });
}

/// `Key=value` in scontrol's description of a job.
QString fieldOf(const QString& job, const QString& key) {
    return QRegularExpression("[\\s,=]" + key + "=([^\\s,]*)").match(job).captured(1);
}

} // namespace

/// jobfit's reading of a header against the real sbatch's.
class ReadingTest : public QObject {
    Q_OBJECT

    Sandbox m_slurm{"ice-topology.conf"};
    QStringList m_differences;
    int m_compared = 0;

    void differ(const QString& what, const QString& script) { m_differences << what + '\n' + script; }

    void compareRequest(const QString& script, const QString& id) {
        const QString job = m_slurm.client("scontrol", {"-o", "show", "job", id}).output.section('\n', 0, 0);
        const Directives header = readDirectives(script);
        const Request request = requestOf(header);
        const auto compare = [&](const char* what, qint64 ours, qint64 slurms) {
            if (ours != slurms)
                differ(QString("%1: ours %2, Slurm's %3").arg(what).arg(ours).arg(slurms), script);
        };
        ++m_compared;
        // Until the job starts, Slurm does not count the cores that come with GPUs.
        if (header.find(SbatchOption::CpusPerGpu) == nullptr) {
            compare("cores for each task", request.cpusPerTask.value_or(1), fieldOf(job, "CPUs/Task").toInt());
            // With both, --ntasks-per-node is a ceiling, which Slurm counts in full while the job waits.
            const bool hasCeiling =
                header.find(SbatchOption::TasksPerNode) != nullptr &&
                (header.find(SbatchOption::Tasks) != nullptr || header.value(SbatchOption::Nodes).contains('-'));
            // Nor has it yet worked out the nodes that two counts of GPUs imply.
            const bool hasImpliedNodes = header.find(SbatchOption::Gpus) != nullptr &&
                                         header.findAny({SbatchOption::Gres, SbatchOption::GpusPerNode}) != nullptr;
            if (!hasCeiling && !hasImpliedNodes)
                compare("cores", request.totalCores(), fieldOf(job, "NumCPUs").toInt());
        }
        if (request.time)
            compare("minutes", request.time->covering(minute),
                    parseDuration(fieldOf(job, "TimeLimit")).value().covering(minute));
        if (request.ram) {
            const QString each = fieldOf(job, "MinMemoryCPU");
            const Bytes slurms = each.isEmpty() ? parseSize(fieldOf(job, "MinMemoryNode")).value()
                                                : parseSize(each).value() * request.coresPerNode();
            compare("megabytes", request.ram->covering(mebibyte), slurms.covering(mebibyte));
        }
        const auto gpusIn = [&](const char* key) {
            const QString text = fieldOf(job, key);
            return text.isEmpty() ? 0
                   : text.back().isDigit() && !text.endsWith("100") && !text.endsWith("40")
                       ? text.section(QRegularExpression("[:=]"), -1).toInt()
                       : 1;
        };
        if (gpusIn("TresPerNode") > 0 && header.find(SbatchOption::GpusPerNode) != nullptr &&
            header.find(SbatchOption::Gres) != nullptr)
            return;
        if (gpusIn("TresPerNode") > 0 || gpusIn("TresPerJob") == 0)
            compare("GPUs on a node", request.gpusPerNode.value_or(0), gpusIn("TresPerNode"));
        else
            compare("GPUs", request.totalGpus(), gpusIn("TresPerJob"));
    }

private slots:
    void mutatedHeaders() {
        QCOMPARE(m_slurm.problem(), QString());
        RandomScripts random(qEnvironmentVariableIntValue("JOBFIT_SEED") + 1);
        int refused = 0;
        int unjudged = 0;
        for (int round = 0; round < 3000; ++round) {
            const QString script = random.next();
            QStringList errors = codesOf(checkScript(script), Severity::Error);
            const Finished answer = m_slurm.client("sbatch", {"--parsable"}, script);
            const QList<Gres> gres =
                parseGres(readDirectives(script).value(SbatchOption::Gres)).value_or(QList<Gres>());
            const bool mayBeTheSites = !std::ranges::all_of(gres, &Gres::isGpu) && errors.isEmpty();
            const bool dependsOnVersion =
                errors.isEmpty() && codesOf(checkScript(script), Severity::Warning).contains("slurm-version");
            if (dependsOnVersion || (answer.status != 0 && (isAboutTheCluster(answer.errors) || mayBeTheSites))) {
                ++unjudged;
            } else if (answer.status != 0) {
                ++refused;
                if (errors.isEmpty())
                    differ("only sbatch refuses: " + answer.errors, script);
            } else {
                // sbatch takes these, as something else or as a command that fails.
                errors.removeIf([](const QString& code) {
                    return QStringList{"single-dash", "missing-value", "typography"}.contains(code);
                });
                if (!errors.isEmpty() || !readDirectives(script).misreadings.isEmpty())
                    differ("only we refuse: " + errors.join(' '), script);
                else if (!answer.output.isEmpty())
                    compareRequest(script, answer.output.trimmed());
            }
            if (round % 200 == 199)
                QCOMPARE(m_slurm.client("scancel", {"--state=PENDING"}).status, 0);
        }
        qInfo("sbatch refused %d, accepted %d, and %d depend on the cluster or the version", refused, m_compared,
              unjudged);
        for (const QString& difference : m_differences.mid(0, 25))
            qInfo("%s", qPrintable(difference));
        QCOMPARE(m_differences.size(), 0);
        QVERIFY(refused > 600 && m_compared > 1000);
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"
