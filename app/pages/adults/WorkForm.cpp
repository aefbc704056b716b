#include "app/pages/adults/WorkForm.h"

#include "app/kit/theme/EmSizes.h"
#include "core/decks/DeckLibrary.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QStandardItemModel>

namespace recre {
namespace {

/// Three rounds by choice are the fewest that make a pair « sue ».
constexpr int usualRounds = 3;

} // namespace

WorkForm::WorkForm(const QString& decksFolder)
    : m_form(new QFormLayout(this)), m_activity(new Choice<Work::Activity>), m_deck(new Choice<Deck>),
      m_code(new QLineEdit), m_way(new Choice<quiz::Way>), m_goal(new Choice<int>),
      m_shuts(new QCheckBox(tr("Fermer les autres jeux d’ici là")))
{
    using enum Work::Activity;
    for (const Work::Activity activity : {QuizByChoice, TypedQuiz, Memory, Code})
        m_activity->add(nameOf(activity), activity);
    for (const DeckLibrary::Entry& entry : DeckLibrary(decksFolder).decks())
        m_deck->add(entry.deck.name(), entry.deck);
    const bool hasOwnDecks = m_deck->count() > 0;
    for (const Deck& deck : Deck::builtIn())
        m_deck->add(deck.name(), deck);
    if (!hasOwnDecks)
        m_deck->setValue(quiz::Options().deck);
    m_code->setMaxLength(60);
    m_way->add(tr("à l’endroit"), quiz::Way::Forward)->add(tr("à l’envers"), quiz::Way::Backward);
    m_goal->add(tr("Savoir tout le paquet"), Work::untilKnown);
    for (const int rounds : {1, 2, 3, 4, 5, 10})
        m_goal->add(tr("Finir %n parties", nullptr, rounds), rounds);
    m_goal->setValue(usualRounds);

    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    setEms(m_form, &QFormLayout::setHorizontalSpacing, 0.8);
    setEms(m_form, &QFormLayout::setVerticalSpacing, 0.3);
    addField(tr("Jeu"), m_activity);
    addField(tr("Paquet"), m_deck);
    addField(tr("Code"), m_code);
    addField(tr("Sens"), m_way);
    addField(tr("Objectif"), m_goal);
    m_form->addRow(m_shuts);
    for (const QComboBox* box : std::array<QComboBox*, 2>{m_activity, m_deck})
        connect(box, &QComboBox::currentIndexChanged, this, &WorkForm::showUsefulFields);
    showUsefulFields();
}

Work WorkForm::work() const
{
    const Work::Activity activity = m_activity->value();
    Work work = activity == Work::Activity::Code
                    ? Work::ofCode(m_code->text())
                    : Work::onDeck(m_deck->value(), activity, m_goal->value(), m_way->value());
    work.shutsOtherGames = m_shuts->isChecked();
    return work;
}

QString WorkForm::nameOf(Work::Activity activity)
{
    constexpr std::array names{QT_TR_NOOP("Quiz à choix"), QT_TR_NOOP("Quiz à écrire"), QT_TR_NOOP("Memory"),
                               QT_TR_NOOP("Un code de partie")};
    return tr(names.at(static_cast<std::size_t>(activity)));
}

void WorkForm::addField(const QString& label, QWidget* field)
{
    field->setAccessibleName(label);
    // A deck's long name must not widen the form.
    if (auto* box = qobject_cast<QComboBox*>(field))
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_form->addRow(label, field);
}

void WorkForm::showUsefulFields()
{
    const Work chosen{m_activity->value()};
    const bool isCode = chosen.activity == Work::Activity::Code;
    m_form->setRowVisible(m_deck, !isCode);
    m_form->setRowVisible(m_code, isCode);
    m_form->setRowVisible(m_way, chosen.isQuiz() && quiz::isReversible(m_deck->value()));
    m_form->setRowVisible(m_goal, !isCode);
    qobject_cast<QStandardItemModel*>(m_goal->model())->item(0)->setEnabled(chosen.isQuiz());
    if (!chosen.isQuiz() && m_goal->value() == Work::untilKnown)
        m_goal->setValue(usualRounds);
}

} // namespace recre
