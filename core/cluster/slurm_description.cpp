#include "core/cluster/slurm_description.h"

#include "core/base/translation.h"
#include "core/cluster/hostlist.h"

#include <QRegularExpression>

namespace jobfit {
namespace {

bool hasRecords(const QString& text) {
    static const QRegularExpression start(R"(^\h*(Node|Partition)Name\h*=)", QRegularExpression::CaseInsensitiveOption |
                                                                                 QRegularExpression::MultilineOption);
    return text.contains(start);
}

} // namespace

bool Admission::admits(const QStringList& names) const {
    const auto hasAny = [&](const QStringList& list) {
        return std::ranges::any_of(names,
                                   [&](const QString& name) { return list.contains(name, Qt::CaseInsensitive); });
    };
    return allowed.isEmpty() ? !hasAny(denied) : hasAny(allowed);
}

bool enforcesSummedRam(const QString& type, const QString& parameters) {
    return type.contains(u"linux", Qt::CaseInsensitive) &&
           parameters.contains(u"OverMemoryKill", Qt::CaseInsensitive) &&
           !parameters.contains(u"UsePss", Qt::CaseInsensitive);
}

bool looksLikeSlurmDescription(const QString& text) {
    static const QRegularExpression header(
        R"(^(?=.*\b(PARTITION|NODELIST|HOSTNAMES|GRES)\b)(?=.*\b(NODES|CPUS|MEMORY)\b)(?!.*\bJOB)[\w\h|,;:"()/]{1,2000}\r?$)",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return hasRecords(text) || text.left(4096).contains(header);
}

Result<SlurmDescription> readSlurmDescription(const QString& text) {
    // Mail and web pages turn spaces into no-break ones.
    QString plain = text;
    plain.replace(QChar::Nbsp, u' ');
    if (!plain.contains('\n'))
        plain.replace('\r', '\n');
    if (!hasRecords(plain))
        return slurm_text::readSinfo(plain);
    // Partitions alone may stand beside a table of the nodes.
    return slurm_text::readRecords(plain).or_else([&](const Error& error) {
        return error.line > 0 ? failure(error)
                              : slurm_text::readSinfo(plain).transform_error([&](const Error&) { return error; });
    });
}

QStringList slurm_text::listIn(QStringView text) {
    QStringList items;
    for (const QStringView item : text.tokenize(u',', Qt::SkipEmptyParts)) {
        const auto is = [&](QStringView word) { return item.trimmed().compare(word, Qt::CaseInsensitive) == 0; };
        if (!is(u"(null)") && !is(u"n/a") && !is(u""))
            items << item.trimmed().toString();
    }
    return items;
}

std::optional<QList<Gres>> slurm_text::nodeGresIn(QStringView text) {
    static const QRegularExpression remarks(R"(\([^()]*\)|:no_consume)", QRegularExpression::CaseInsensitiveOption);
    // A GPU with no type is in use as `gpu:(null):1`.
    const QString entries = listIn(text.toString().remove(remarks).replace("::", ":")).join(',');
    if (entries.contains('(') || entries.contains(' '))
        return std::nullopt;
    QList<Gres> merged;
    const std::optional<QList<Gres>> all = entries.isEmpty() ? merged : parseGres(entries);
    constexpr qsizetype mostKinds = 100;
    if (!all || all->size() > mostKinds)
        return std::nullopt;
    for (Gres gres : *all) {
        gres.name = gres.name.toLower();
        const auto same = std::ranges::find_if(
            merged, [&](const Gres& earlier) { return earlier.name == gres.name && earlier.type == gres.type; });
        if (same == merged.end())
            merged << gres;
        else
            same->count += gres.count;
    }
    return merged;
}

std::optional<Duration> slurm_text::timeLimitIn(QStringView text) {
    const std::optional<Duration> time = parseSlurmTime(text);
    return time > Duration() && time <= day * 365 ? time : std::nullopt;
}

std::optional<Bytes> slurm_text::sizeLimitIn(QStringView text) {
    const std::optional<Bytes> size = parseSlurmSize(text);
    return size > Bytes() && size <= pebibyte ? size : std::nullopt;
}

QString slurm_text::tooManyNodes() {
    return Tr::tr("There are more than %1 nodes.").arg(mostDescribedNodes);
}

QString slurm_text::whatToRun() {
    return Tr::tr("On the cluster, run: %1").arg(describingCommand);
}

} // namespace jobfit
