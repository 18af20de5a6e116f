#pragma once

#include <QString>

// What is known of this machine. It is looked up before a window opens, as the path may lead over slow disks.

namespace jobfit::ui {

void surveyMachine();
bool isOnCluster();
/// Of jobfit-cli. Empty if there is none.
QString cliPath();

} // namespace jobfit::ui
