#pragma once

#include <QString>

#include <initializer_list>

// What the text of a command shows of how it starts its program. Sizing, writing and checking share these rules.

namespace jobfit {

/// Whether one of the words stands in the text by itself, or as the last part of a path.
bool hasWord(QStringView text, std::initializer_list<QStringView> words);

/// It starts its program once for each task, as srun and mpirun do.
bool launchesTasks(QStringView shell);
/// It starts its program through a launcher that spreads it over GPUs.
bool launchesOnManyGpus(QStringView shell);

bool startsR(const QString& command);

/// It is one call of Python with a script or module, which torchrun could make in its place.
bool startsPython(QStringView command);
/// That call with `torchrun` for `python`.
QString withTorchrun(QStringView command);

/// The words between `torchrun` and its script or module.
QStringView torchrunOptions(QStringView command);

/// Where the redirections of a single call, and its pipe into a log, begin, if they are meant for all its tasks
/// together, as they are after srun. Else the command's length.
qsizetype sharedEndingAt(const QString& command);
/// Each task would write over the same file.
bool overwritesSharedFile(const QString& command);

/// conda, mamba or micromamba, if it activates an environment without the hook that a script needs for that.
QString activatorWithoutHook(QStringView shell);
/// The line that loads that hook.
QString shellHookOf(const QString& activator);

} // namespace jobfit
