#include "ui/pages/resume_offer.h"

#include "core/base/translation.h"
#include "ui/file_actions.h"
#include "ui/memory.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/question.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace jobfit::ui {

ResumeOffer::ResumeOffer(Memory& memory, FileActions& files, QWidget* parent)
    : QWidget(parent), m_memory(memory), m_text(plainLabel()) {
    QPushButton* resume = plainButton(Tr::tr("Res&ume"), "resume");
    QPushButton* discard = plainButton(Tr::tr("Discard"), "discard");
    connect(resume, &QPushButton::clicked, &files, [&] { files.resume(UnsavedPlan(memory.abandoned().first())); });
    connect(discard, &QPushButton::clicked, &memory, [this] {
        if (ask(window(), QMessageBox::Question, m_text->text(), QMessageBox::Discard | QMessageBox::Cancel,
                QMessageBox::Cancel) == QMessageBox::Discard)
            m_memory.forget(m_memory.abandoned().first());
    });
    m_text->setFont(scaled(font(), 1, true));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(8);
    row->addWidget(m_text, 1);
    row->addWidget(resume);
    row->addWidget(discard);
}

void ResumeOffer::refresh() {
    setVisible(!m_memory.abandoned().isEmpty());
    if (isHidden())
        return;
    const UnsavedPlan& plan = m_memory.abandoned().first();
    const QString time = plan.time.toString("yyyy-MM-dd HH:mm");
    m_text->setText(plan.name.isEmpty() ? Tr::tr("A plan was left unsaved at %1.").arg(time)
                                        : Tr::tr("“%1” was left unsaved at %2.").arg(plan.name, time));
}

} // namespace jobfit::ui
