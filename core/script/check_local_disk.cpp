#include "core/script/check_parts.h"

#include "core/base/translation.h"
#include "core/plan/launchers.h"

namespace jobfit::check {
namespace {

/// Follows which paths are on the node's own disk.
class LocalDiskCheck {
public:
    explicit LocalDiskCheck(Subject& subject) : m_subject(subject) {}

    void run() {
        for (const ShellCommand& command : std::as_const(m_subject.body.commands))
            follow(command);
        if (m_writer == nullptr || m_isSaved)
            return;
        m_subject.add(
            Severity::Warning, "results-on-local-disk", m_writer->line,
            Tr::tr("This writes to the node's local disk, and nothing copies the results back before it is erased."),
            Tr::tr("End with a copy, such as cp -R results \"$SLURM_SUBMIT_DIR\"."),
            {m_subject.allowing("results-on-local-disk", Tr::tr("They are only temporary"))});
    }

private:
    [[nodiscard]] bool namesLocal(const QString& path) const {
        const auto isUnder = [&](const char* root) { return (path + '/').startsWith(QLatin1String(root)); };
        if (std::ranges::any_of(std::array{"/tmp/", "/local/", "/lscratch/", "/localscratch/", "/scratch/local/",
                                           "/flash/scratch/", "/dev/shm/"},
                                isUnder))
            return true;
        const QStringView name = QStringView(path).mid(path.startsWith(u"${") ? 2 : 1);
        const auto* end =
            std::ranges::find_if(name, [](QChar next) { return !next.isLetterOrNumber() && next != '_'; });
        return path.startsWith(u"$(mktemp") ||
               (path.startsWith('$') && m_variables.contains(name.first(end - name.begin()).toString()));
    }
    [[nodiscard]] bool isLocal(const QString& path) const {
        return namesLocal(path) ||
               (m_isInside && !QStringView(u"/~$").contains(path.isEmpty() ? QChar(' ') : path[0]) &&
                !path.contains(':'));
    }

    static QStringList outputsOf(const ShellCommand& command) {
        QStringList paths;
        const QList<ShellWord> words = command.arguments();
        for (qsizetype index = 0; index < words.size(); ++index) {
            const QString word = words[index].plain();
            const QString name = word.section('=', 0, 0).toLower();
            const bool isOption =
                name.startsWith('-') &&
                (name == u"-o" || name.contains(u"out") || name.contains(u"result") || name.contains(u"save")) &&
                !name.contains(u"tmp") && !name.contains(u"temp");
            const qsizetype arrow = word.startsWith('>') ? word.lastIndexOf('>') : -1;
            if (isOption || arrow >= 0) {
                const QString attached = isOption ? word.section('=', 1) : word.mid(arrow + 1);
                paths << (attached.isEmpty() ? words.value(index + 1).plain() : attached);
            }
        }
        paths.removeIf([](const QString& path) {
            return path.isEmpty() || path.startsWith(u"/dev/null") || path.startsWith('&') || path.startsWith('-');
        });
        return paths;
    }

    /// The last path, where options may follow it.
    static QString destinationOf(QStringList arguments) {
        const auto takesValue = [](const QString& word) {
            return word == u"--exclude" || word == u"--include" || word == u"-e";
        };
        while (!arguments.isEmpty() &&
               (arguments.last().startsWith('-') || takesValue(arguments.value(arguments.size() - 2))))
            arguments.removeLast();
        return arguments.value(arguments.size() - 1);
    }

    void follow(const ShellCommand& command) {
        for (const ShellWord& word :
             command.words.first(command.program == u"export" ? command.words.size() : command.programIndex)) {
            if (const QString text = word.plain(); namesLocal(text.section('=', 1)))
                m_variables << text.section('=', 0, 0);
        }
        const QStringList arguments = command.operands();
        const auto isLasting = [this](const QString& path) { return !path.startsWith('-') && !isLocal(path); };
        if (command.program == u"cd" || command.program == u"pushd") {
            m_isInside = isLocal(arguments.value(0)) && !arguments.isEmpty() && arguments.first() != u"-";
        } else if (command.program == u"trap") {
            m_isSaved = m_isSaved || hasWord(arguments.value(0), {u"cp", u"rsync", u"mv", u"tar"});
        } else if (isCopy(command)) {
            // A function may be called after the work, wherever it is defined.
            const bool isArchive = command.program == u"tar" || command.program == u"zip" || arguments.contains("-t");
            const bool leaves = isArchive ? m_writer != nullptr && std::ranges::any_of(arguments, isLasting)
                                          : isLasting(destinationOf(arguments));
            m_isSaved = m_isSaved || (leaves && (m_writer != nullptr || command.depth > 0));
        } else if (!isChore(command) && command.program != u"wget" && command.program != u"curl") {
            const QStringList outputs = outputsOf(command);
            const auto isLog = [](const QString& path) { return path.endsWith(u".log") || path.endsWith(u".err"); };
            if (std::ranges::any_of(
                    outputs, [&](const QString& path) { return isLasting(path) && (!isLog(path) || m_isInside); }))
                m_isSaved = m_isSaved || m_writer != nullptr || m_isInside;
            else if (!std::ranges::all_of(outputs, isLasting) || m_isInside)
                m_writer = &command;
        }
    }

    Subject& m_subject;
    QSet<QString> m_variables{"TMPDIR",    "SLURM_TMPDIR", "LOCAL_SCRATCH", "LSCRATCH",
                              "L_SCRATCH", "LOCALSCRATCH", "LOCAL",         "SNIC_TMP"};
    bool m_isInside = false;
    bool m_isSaved = false;
    const ShellCommand* m_writer = nullptr;
};

} // namespace

void checkLocalDisk(Subject& subject) {
    LocalDiskCheck(subject).run();
}

} // namespace jobfit::check
