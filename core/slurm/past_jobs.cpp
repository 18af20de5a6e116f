#include "core/slurm/past_jobs.h"

#include "core/base/quantity_text.h"
#include "core/base/text_file.h"
#include "core/base/translation.h"
#include "core/cluster/slurm_description.h"
#include "core/evidence/combining.h"
#include "core/evidence/fields.h"
#include "core/evidence/findings.h"
#include "core/evidence/reading.h"
#include "core/script/check.h"
#include "core/script/directives.h"
#include "core/script/quoting.h"
#include "core/sizing/peak_advice.h"
#include "core/slurm/client.h"

#include <QDir>
#include <QMap>
#include <QRegularExpression>
#include <QSet>

namespace jobfit::slurm {
namespace {

/// No name or path has it.
constexpr QChar separator = u'\x1f';

Result<QList<QStringList>> jobRows(const QStringList& arguments, qsizetype columns) {
    return ask("sacct", QStringList{"-nPX", "--delimiter=" + QString(separator)} + arguments)
        .transform([&](const QString& text) {
            QList<QStringList> rows;
            for (const QString& line : text.split('\n')) {
                if (const QStringList cells = line.split(separator); cells.size() == columns)
                    rows << cells;
            }
            return rows;
        });
}

/// The first file that sbatch's command line names, if it is a script. The line has lost its quotes.
QString scriptNamedIn(const QString& submitLine, const QString& folder) {
    constexpr qsizetype mostWords = 40;
    const QStringList words = submitLine.split(' ').mid(1, mostWords);
    for (qsizetype first = 0; first < words.size(); ++first) {
        for (qsizetype count = 1; first + count <= words.size() && !words[first].startsWith('-'); ++count) {
            const QString path = QDir(folder).filePath(words.mid(first, count).join(' '));
            if (QFileInfo(path).isFile() && readTextStart(path).startsWith(u"#!"))
                return readScriptFile(path).value_or(QString());
        }
    }
    return {};
}

/// As it was submitted, where Slurm keeps that, and else as its file is now.
QString scriptOf(const QString& id, const QString& submitLine, const QString& folder) {
    const QString stored = ask("sacct", {"--batch-script", "--jobs=" + id}).value_or(QString());
    if (const qsizetype start = stored.indexOf(u"\n#!"); start >= 0)
        return stored.mid(start + 1).section("\nBatch Script for ", 0, 0).trimmed() + '\n';
    const QString recent = ask("scontrol", {"write", "batch_script", id, "-"}).value_or(QString());
    return recent.startsWith(u"#!") ? recent : scriptNamedIn(submitLine, folder);
}

/// With the options and arguments that were given on sbatch's command line written into it.
QString withCommandLine(const QString& script, const QString& submitLine, const QString& folder) {
    QString line = "#SBATCH";
    for (const QString& word : submitLine.section(" --wrap", 0, 0).split(' ', Qt::SkipEmptyParts).mid(1))
        line += ' ' + directiveWord(word);
    const Directives given = readDirectives(line);
    const DirectiveWord file =
        given.misreadings.isEmpty() ? DirectiveWord{{}, {line.size(), 0}} : given.misreadings.first().word;
    const Directives own = readDirectives(script);
    QStringList lines;
    QMap<const Directive*, TextEdit> overridden;
    for (const Directive& one : given.all) {
        if (one.name.span.offset >= file.span.offset ||
            QStringList{"parsable", "wait", "hold", "dependency", "quiet"}.contains(one.spec->name))
            continue;
        const Directive* old = one.option ? own.find(*one.option) : nullptr;
        if (old != nullptr && !old->value.isEmpty() && !one.value.isEmpty()) {
            overridden[old] = own.changing(*old, one.value);
        } else {
            lines << "#SBATCH --" + one.spec->name.toString() +
                         (one.value.isEmpty() ? QString() : '=' + directiveWord(one.value));
        }
    }
    QStringList arguments;
    for (const DirectiveWord& word : given.words) {
        if (word.span.offset > file.span.offset)
            arguments << shellWord(word.text);
    }
    // The words after a path that is no file are the rest of that path.
    if (!arguments.isEmpty() && script.section('\n', 0, 0).endsWith(u"sh") &&
        QFileInfo(QDir(folder).filePath(file.text)).isFile())
        lines << "set -- " + arguments.join(' ');
    QList<TextEdit> edits = overridden.values();
    if (!script.isEmpty() && !lines.isEmpty())
        edits << own.adding(lines.join('\n'));
    return withEdits(script, edits);
}

template <class Amount>
UseOfRequest compared(Resource resource, const std::optional<Amount>& asked, const Figure<Amount>& used,
                      Outcome outcome) {
    UseOfRequest row{resource, asked ? displayText(*asked) : Tr::tr("unknown"),
                     used.value ? displayText(*used.value) : Tr::tr("unknown")};
    const bool isBound = used.value && used.kind == FigureKind::LowerBound;
    if (isBound)
        row.used = Tr::tr("at least %1").arg(row.used);
    if (!used.value || asked <= Amount())
        return row;
    row.share = *used.value / *asked;
    if (resourceAtFault(outcome) == resource)
        row.verdict = Tr::tr("ran out");
    else if (*row.share > mostGoodUse / Percent(100))
        row.verdict = Tr::tr("tight");
    else if (isBound)
        row.verdict = Tr::tr("ended early");
    else
        row.verdict = *row.share < leastGoodUse / Percent(100) ? Tr::tr("too much") : Tr::tr("well sized");
    return row;
}

} // namespace

Result<QList<JobListing>> recentJobs() {
    const auto since = [](const QString& start) {
        return jobRows({"--user=" + userName(), "--starttime=" + start, "--format=JobID,JobName,State,Start"}, 4);
    };
    return since("now-14days")
        // A site may limit the span of a query.
        .or_else([&](const Error& error) {
            return error.message.contains(u"date range", Qt::CaseInsensitive) ? since("now-23hours") : failure(error);
        })
        .transform([](const QList<QStringList>& rows) {
            QList<JobListing> all;
            for (const QStringList& cells : rows)
                all.prepend({cells[0].section('_', 0, 0), cells[1], cells[2].section(' ', 0, 0),
                             QDateTime::fromString(cells[3], Qt::ISODate)});
            std::ranges::stable_sort(all, std::greater(), &JobListing::start);
            constexpr qsizetype most = 100;
            QList<JobListing> jobs;
            QSet<QString> seen;
            for (const JobListing& job : std::as_const(all)) {
                if (job.start.isValid() && job.state != u"PENDING" && !seen.contains(job.id) && jobs.size() < most)
                    jobs << job;
                seen << job.id;
            }
            return jobs;
        });
}

Result<PastJob> pastJob(const QString& id) {
    static const QRegularExpression form(R"(\A\d{1,10}([_+]\d{1,8})?\z)");
    if (!id.contains(form))
        return failure(Tr::tr("“%1” is not a job's id. Write one like 12345, or 12345_7 for a task of an array.")
                           .arg(id.left(40)));
    PastJob job;
    job.id = id;
    QStringList cells;
    return jobRows({"--jobs=" + id, "--format=JobName,AllocCPUS,Timelimit,WorkDir,SubmitLine,UID"}, 6)
        .and_then([&](const QList<QStringList>& rows) -> Result<QString> {
            // Its steps can be recorded before the job itself is.
            if (rows.isEmpty() || rows.first()[3].isEmpty())
                return failure(
                    Tr::tr("Slurm has no job %1 that you may see. A job's record can take some seconds to appear.")
                        .arg(id));
            cells = rows.first();
            // With the earlier runs of a job that was requeued, but not those of others who once had its id.
            return ask("sacct", {"-P", "--duplicates", "--noconvert", "--jobs=" + id, "--uid=" + cells[5],
                                 QString("--format=") + evidence::sacctColumns});
        })
        .and_then([&](const QString& table) {
            return readEvidenceText(table, Tr::tr("job %1").arg(id)).transform_error([&](const Error&) {
                return Error{Tr::tr("Job %1 has not used anything that Slurm has recorded.").arg(id)};
            });
        })
        .transform([&](const QList<Usage>& usages) {
            job.usages = usages;
            job.name = cells[0];
            if (const std::optional<int> cores = evidence::countIn(cells[1]))
                job.asked.cores = core * *cores;
            job.asked.time = slurm_text::timeLimitIn(cells[2]);
            job.asked.ram = combined(usages).ramLimit;
            job.folder = cells[3];
            job.script = withCommandLine(scriptOf(id, cells[4], job.folder), cells[4], job.folder);
            return job;
        });
}

QList<UseOfRequest> useOfRequest(const PastJob& job) {
    const Usage used = combined(job.usages);
    QList<UseOfRequest> rows;
    forEachResource(
        [&](Resource resource, const auto& asked, const auto& figure) {
            // Slurm records nothing of storage.
            if (resource == Resource::Storage || (resource == Resource::Vram && used.gpus.value_or(0) == 0))
                return;
            rows << compared(resource, asked, figure, used.run.outcome);
            if (resource == Resource::Cpu && job.asked.cores == core)
                rows.last().verdict = Tr::tr("well sized");
            if (resource == Resource::Vram)
                rows.last().requested = Tr::tr("%n GPU(s)", nullptr, *used.gpus);
        },
        job.asked, used.figures);
    return rows;
}

} // namespace jobfit::slurm
