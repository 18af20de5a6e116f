#include "app/cli/verbs.h"

#include "core/base/quantity_parser.h"
#include "core/base/translation.h"
#include "core/cluster/description.h"
#include "core/cluster/profile.h"
#include "core/cluster/slurm_cluster.h"
#include "core/planner/json.h"
#include "core/script/quoting.h"

#include <QFileInfo>
#include <QJsonArray>

namespace jobfit::cli {
namespace {

void listClusters(bool asJson) {
    const Collection<Cluster> installed = installedClusters();
    for (const Error& error : installed.errors)
        printError(error.toString());
    QList<QStringList> rows;
    QJsonArray clusters;
    for (const Cluster& cluster : installed.items) {
        rows.append({cluster.id, cluster.title});
        clusters << clusterJson(cluster);
    }
    if (asJson)
        printJson({{"clusters", clusters}});
    else
        print(columns(rows));
}

void describe(const Cluster& cluster) {
    QList<QStringList> tiers{tierHeadings()};
    QList<QStringList> facts;
    for (const Fact& fact : clusterFacts(cluster))
        facts.append({fact.label, fact.text});
    for (const NodeTier& tier : cluster.tiers) {
        tiers << tierCells(cluster, tier);
        if (const QString remarks = tierRemarks(tier); !remarks.isEmpty())
            facts.append({tier.name, remarks});
    }
    for (const QString& source : cluster.sources)
        facts.append({Tr::tr("Source"), source});
    print(cluster.title + "\n\n" + columns(tiers) + '\n' + columns(facts));
}

} // namespace

VerbResult cluster(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Lists the clusters, or shows one's tiers and limits."));
    parser.addPositionalArgument("CLUSTER", Tr::tr("A profile's name or file, a file of Slurm's output, or detect."),
                                 "[CLUSTER]");
    parser.addOptions(
        {{{"o", "output"}, Tr::tr("Write its profile, to start your own from."), "PROFILE.toml"},
         {"vram", Tr::tr("Say what size a tier's cards are, where Slurm does not. It is remembered."), "TIER=SIZE"},
         {"json", Tr::tr("Print JSON.")}});
    const Result<bool> parsed = parseArguments(parser, arguments, 1);
    if (!parsed || !*parsed)
        return parsed.transform([](bool) { return ExitStatus::Fine; });

    if (parser.positionalArguments().isEmpty()) {
        if (parser.isSet("output"))
            return failure(Tr::tr("Name the cluster whose profile is to be written."));
        listClusters(parser.isSet("json"));
        return ExitStatus::Fine;
    }
    const QString name = parser.positionalArguments().first();
    if (namesClusterFile(name) && QFileInfo(name) == QFileInfo(parser.value("output")))
        return failure(Tr::tr("--%1 would overwrite %2, which this call also uses.").arg("output", name));
    Result<Cluster> chosen = findCluster(name);
    for (const QString& answer : parser.values("vram")) {
        chosen = chosen.and_then([&](const Cluster& found) {
            return parseSize(answer.section('=', -1)).and_then([&](Bytes size) {
                return stateGpuMemory(found, answer.section('=', 0, -2), size);
            });
        });
    }
    if (parser.isSet("vram"))
        chosen = chosen.and_then(
            [](const Cluster& found) { return rememberGpuMemory(found).transform([&] { return found; }); });
    return chosen.and_then([&](const Cluster& found) -> VerbResult {
        if (parser.isSet("json"))
            printJson(clusterJson(found));
        for (const NodeTier& tier : found.tiers) {
            if (tier.gpus && tier.gpus->isSizeInDoubt())
                printError(Tr::tr("Slurm does not tell the size of the cards of %1. Give it once with: %2")
                               .arg(tier.name, "--vram " + shellWord(tier.name) + "=SIZE"));
        }
        if (parser.isSet("output"))
            return writeOutput(parser.value("output"), profileToShare(found)).transform([] {
                return ExitStatus::Fine;
            });
        if (!parser.isSet("json"))
            describe(found);
        return ExitStatus::Fine;
    });
}

} // namespace jobfit::cli
