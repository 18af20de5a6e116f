#pragma once

#include "core/base/error.h"

#include <QStringList>

// Running Slurm's commands: with no shell, within a time limit, and deaf to the user's settings for them.
// Everything in this folder blocks, so the wizard calls it from a worker thread.

namespace jobfit::slurm {

struct Call {
    QString program;
    QStringList arguments;
    QByteArray input{};
    QString folder{};
    /// It changes something, so it is not abandoned when the program ends.
    bool mustFinish = false;
};

struct Reply {
    enum Kind {
        Answered,
        /// Slurm heard, and said no.
        Refused,
        /// The request never reached it.
        Unheard,
        /// It may or may not have been carried out.
        Unanswered
    };
    Kind kind = Unheard;
    QString output{};
    /// What the command printed there, or for the last two kinds, what went wrong in plain words.
    QString errors{};
};

Reply run(const Call& call);

/// The output, or in plain words why there is none.
Result<QString> ask(const QString& program, const QStringList& arguments);

/// Slurm's own complaint, without the command's name.
QString complaintIn(const QString& errors);

/// Ends the calls that are waiting, and all later ones. For a program that is closing.
void abandonCalls();

QString userName();

} // namespace jobfit::slurm
