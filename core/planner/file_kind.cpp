#include "core/planner/file_kind.h"

#include "core/base/text_file.h"
#include "core/cluster/profile.h"
#include "core/cluster/slurm_cluster.h"
#include "core/slurm/detection.h"

#include <QFileInfo>

namespace jobfit {
namespace {

/// A log may quote a script, but does not begin as one.
bool looksLikeScript(const QString& path, QStringView text) {
    const QStringView start = text.trimmed();
    const bool hasDirectives = start.startsWith('#') && text.contains(u"#SBATCH");
    return start.startsWith(u"#!") || hasDirectives ||
           QStringList{"sbatch", "slurm", "sh", "job"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace

FileKind kindOfFile(const QString& path) {
    const QString text = readTextStart(path);
    if (!path.endsWith(".toml", Qt::CaseInsensitive) && looksLikeScript(path, text))
        return FileKind::Script;
    if (looksLikeProfile(text))
        return FileKind::Cluster;
    if (path.endsWith(".toml", Qt::CaseInsensitive) || text.contains("plan_format"))
        return FileKind::Plan;
    return looksLikeSlurmDescription(text) && !path.endsWith(".out") ? FileKind::Cluster : FileKind::Evidence;
}

bool namesClusterFile(const QString& idOrFile) {
    return idOrFile.contains('/') || idOrFile.endsWith(".toml", Qt::CaseInsensitive) ||
           (QFileInfo(idOrFile).isFile() && idOrFile != slurm::detectId &&
            !dataFiles("clusters").contains(idOrFile.toLower()));
}

Result<Cluster> findCluster(const QString& idOrFile) {
    if (idOrFile == slurm::detectId)
        return slurm::detectCluster();
    return namesClusterFile(idOrFile) ? readCluster(idOrFile) : installedCluster(idOrFile);
}

} // namespace jobfit
