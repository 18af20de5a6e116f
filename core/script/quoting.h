#pragma once

#include <QString>

// The only ways by which text enters a script. Each keeps it on one line, and keeps it text.

namespace jobfit {

/// With a space for each line break and other control character.
QString oneLine(QString text);

/// A `#` comment.
QString comment(const QString& text);

/// One word of a directive. sbatch expands nothing, but has its own quotes, escapes and comments.
QString directiveWord(const QString& text);

/// One word of a shell line.
QString shellWord(const QString& text);

/// A shell word for a full path. A leading `~` or `$HOME` is the user's home, and a relative path starts where the job
/// runs.
/// `ending` is jobfit's own shell, such as a variable, and goes inside the quotes.
QString shellPath(const QString& path, const QString& ending = {});

/// A short form of a job's name that is safe in a file name and in Slurm's file patterns.
QString fileStem(const QString& jobName);

} // namespace jobfit
