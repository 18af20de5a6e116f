#include "core/cluster/profile.h"

#include "core/base/toml_reader.h"
#include "core/base/translation.h"

namespace jobfit {

Result<Cluster> installedCluster(const QString& id) {
    const QMap<QString, QString> files = dataFiles("clusters");
    if (!files.contains(id.toLower()))
        return failure(Tr::tr("There is no cluster called “%1”. Known: %2.").arg(id, files.keys().join(", ")));
    return readProfile(files[id.toLower()]);
}

Result<QString> defaultClusterId() {
    const QString path = dataFiles({}).value("defaults");
    return TomlReader::open(path).and_then([](TomlReader in) {
        QString id;
        in.field("cluster", id);
        return in.finish().transform([&] { return id; });
    });
}

bool hasChosenDefault() {
    return !dataFiles({}).value("defaults").startsWith(':');
}

Collection<Cluster> installedClusters() {
    return readDataFiles<Cluster>("clusters", readProfile);
}

} // namespace jobfit
