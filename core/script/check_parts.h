#pragma once

#include "core/script/check.h"
#include "core/script/script_request.h"
#include "core/script/shell_commands.h"

// The groups of rules that a script is checked by.

namespace jobfit::check {

/// One script, read once, and what has been found in it so far.
struct Subject {
    Subject(const QString& script, const CheckContext& given);

    /// A finding on line 0 is about the whole script.
    void add(Severity severity, const QString& code, int line, const QString& message, const QString& remedy,
             const QList<Fix>& fixes = {});
    /// The same, for a line that is not read as meant. Other rules leave that line alone.
    void addFault(Severity severity, const QString& code, int line, const QString& message, const QString& remedy,
                  const QList<Fix>& fixes = {});
    /// Adds one from the rules that plans share, on the line that it is about.
    void adopt(Diagnostic shared, const QList<Fix>& fixes = {});

    [[nodiscard]] bool isSound(const Directive& directive) const;
    /// The directive that counts, unless its line has a fault.
    [[nodiscard]] const Directive* sound(SbatchOption option) const;
    /// A fix that says that the finding does not apply.
    [[nodiscard]] Fix allowing(const QString& code, const QString& label) const;
    /// A fix that gives a directive another value, labelled with it.
    [[nodiscard]] Fix valueFix(const Directive& directive, const QString& value) const;

    const CheckContext& context;
    Directives header;
    ShellBody body;
    Request request;
    /// Its first line names a shell of Bash's family, or nothing.
    bool isShell = true;
    QSet<int> faultyLines;
    Diagnostics found;
};

/// One that takes no decision.
Fix certain(Fix fix);
Fix editFix(const QString& label, const QList<TextEdit>& edits);

/// The file as a whole, and lines that are not read as the directives that they are meant to be.
void checkLines(Subject& subject);
/// Options and values that sbatch refuses.
void checkOptions(Subject& subject);
/// Directives that sbatch accepts, and that do not mean what they seem to.
void checkMeaning(Subject& subject);
/// Whether the commands use what the directives ask for.
void checkParallelism(Subject& subject);
/// Commands that fail, lose results or hide a failure.
void checkCommands(Subject& subject);
void checkLocalDisk(Subject& subject);
/// Gives the tier that the script is nearest to running on, if any.
const NodeTier* checkOnCluster(Subject& subject, const Cluster& cluster);
void checkAgainstUse(Subject& subject, const Sizing& sizing, const NodeTier* tier);

bool isCopy(const ShellCommand& command);
/// It prepares, reports or tidies: it is not what the job is for.
bool isChore(const ShellCommand& command);
QString mailTypeRemedy();

/// sbatch refuses the two of a pair together.
inline constexpr std::array exclusiveOptions{std::pair{SbatchOption::Memory, SbatchOption::MemoryPerCpu},
                                             std::pair{SbatchOption::Memory, SbatchOption::MemoryPerGpu},
                                             std::pair{SbatchOption::MemoryPerCpu, SbatchOption::MemoryPerGpu},
                                             std::pair{SbatchOption::CpusPerTask, SbatchOption::CpusPerGpu},
                                             std::pair{SbatchOption::GpusPerTask, SbatchOption::TasksPerGpu}};

} // namespace jobfit::check
