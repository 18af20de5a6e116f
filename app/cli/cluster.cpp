#include "app/cli/verbs.h"

#include "core/base/translation.h"
#include "core/cluster/description.h"
#include "core/cluster/profile.h"
#include "core/planner/json.h"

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
    parser.addPositionalArgument("CLUSTER", Tr::tr("A profile's name or file."), "[CLUSTER]");
    parser.addOptions({{{"o", "output"}, Tr::tr("Write its profile, to start your own from."), "PROFILE.toml"},
                       {"json", Tr::tr("Print JSON.")}});
    const Result<bool> parsed = parseArguments(parser, arguments, 1);
    if (!parsed || !*parsed)
        return parsed.map([](bool) { return ExitStatus::Fine; });

    if (parser.positionalArguments().isEmpty()) {
        if (parser.isSet("output"))
            return failure(Tr::tr("Name the cluster whose profile is to be written."));
        listClusters(parser.isSet("json"));
        return ExitStatus::Fine;
    }
    return findCluster(parser.positionalArguments().first()).and_then([&](const Cluster& found) -> VerbResult {
        if (parser.isSet("json"))
            printJson(clusterJson(found));
        if (parser.isSet("output"))
            return writeOutput(parser.value("output"), found.profileText).map([] { return ExitStatus::Fine; });
        if (!parser.isSet("json"))
            describe(found);
        return ExitStatus::Fine;
    });
}

} // namespace jobfit::cli
