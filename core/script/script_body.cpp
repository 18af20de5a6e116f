#include "core/script/script_body.h"

#include "core/base/translation.h"
#include "core/script/quoting.h"
#include "core/script/script_parts.h"

namespace jobfit {
namespace script {

QString usersShell(QString text) {
    return text.replace("\r\n", "\n").replace('\r', '\n').remove(QChar::Null).trimmed();
}

QString complaint(const QString& message) {
    return "echo " + shellWord(message) + " >&2";
}

} // namespace script

QList<QStringList> scriptBody(const Plan& plan, const Sizing& sizing) {
    using namespace script;
    const Job job{plan, sizing};
    QStringList start{comment(Tr::tr("Stop at the first failure, so that the job's state tells the truth.")),
                      "set -eo pipefail"};
    if (!plan.job.workFolder.trimmed().isEmpty())
        start << "cd " + shellPath(plan.job.workFolder);
    // The quick checks come before anything is installed or copied.
    QList<QStringList> sections{start,
                                gpuCheck(job),
                                arrayItem(job),
                                caches(job),
                                software(job),
                                folders(job),
                                traps(job),
                                staging(job),
                                job.isWrapped() ? QStringList() : setupLines(job),
                                recording(job),
                                supervised(job, launch(job))};
    sections.removeAll(QStringList());
    return sections;
}

} // namespace jobfit
