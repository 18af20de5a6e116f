#include "core/base/translation.h"
#include "tests/benchmarks/first_paint.h"
#include "ui/theme.h"
#include "ui/wizard.h"

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    jobfit::installTranslations();
    jobfit::ui::applyTheme(false);
    jobfit::ui::Wizard wizard;
    wizard.start();
    return jobfit::testing::FirstPaint().show(wizard);
}
