#include "app/games/snake/editor/ProblemsPanel.h"

#include "app/games/snake/editor/PictureButton.h"
#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Label.h"

namespace recre::snake {
namespace {

void paintArrow(QPainter& painter, const QRectF& rect)
{
    paintGlyph(painter, Glyph::Arrow, rect, theme().text);
}

} // namespace

ProblemsPanel::ProblemsPanel(QWidget* parent)
    : Panel(parent), m_title(new Label(TextRole::Strong)), m_text(new Label(TextRole::Body))
{
    m_goToButton = (new PictureButton(tr("Aller à la case à revoir"), paintArrow, 2))->onClick([this] {
        emit cellRequested(m_cells[m_shownCount++ % m_cells.size()]);
    });
    m_text->setObjectName("problems");
    auto* row = new QHBoxLayout;
    row->addWidget(m_title, 1);
    row->addWidget(m_goToButton);
    column()->addLayout(row);
    column()->addWidget(m_text);
}

void ProblemsPanel::setProblems(const std::vector<Problem>& problems)
{
    QStringList messages;
    m_cells.clear();
    for (const Problem& problem : problems) {
        messages << problem.message;
        m_cells.insert(m_cells.end(), problem.cells.begin(), problem.cells.end());
    }
    const bool blocks = std::ranges::any_of(problems, &Problem::blocksPlay);
    setTint(problems.empty() ? Hue::Green : blocks ? Hue::Coral : Hue::Gold);
    m_title->setText(problems.empty() ? tr("Prêt à jouer !") : tr("À revoir"));
    m_goToButton->setHidden(m_cells.empty());
    const QStringList known = m_text->text().split('\n', Qt::SkipEmptyParts);
    m_text->setOptionalText(messages.join('\n'));
    for (const QString& message : messages) {
        if (!known.contains(message))
            announce(message);
    }
    if (messages.isEmpty() && !known.isEmpty())
        announce(m_title->text());
}

} // namespace recre::snake
