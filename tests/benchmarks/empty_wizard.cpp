#include "tests/benchmarks/first_paint.h"

#include <QWizard>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QWizard wizard;
    wizard.addPage(new QWizardPage);
    wizard.resize(960, 680);
    return jobfit::testing::FirstPaint().show(wizard);
}
