#include "app/pages/adults/FollowUpSection.h"

#include "app/games/frontend/CardPrinter.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/classroom/ClassPrintout.h"
#include "app/pages/classroom/ClassTableView.h"
#include "app/pages/classroom/ClassTexts.h"
#include "app/pages/classroom/StateMark.h"
#include "core/classroom/ProgressCsv.h"
#include "core/classroom/SchoolClass.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QMenu>

namespace recre {

FollowUpSection::FollowUpSection(Frontends frontends, Services& services)
    : m_frontends(frontends), m_services(services), m_class(new Choice<std::optional<std::vector<ProfileId>>>),
      m_deck(new Choice<AskedDeck>), m_way(new Choice<quiz::Way>), m_day(new Choice<QDate>),
      m_bar(new QBoxLayout(QBoxLayout::LeftToRight)), m_model(new ClassTableModel),
      m_summary(new Label(TextRole::Strong)), m_missedFirst(new QCheckBox(tr("À revoir d’abord"))),
      m_answers(new Label(TextRole::Body))
{
    column()->addLayout(m_bar);
    m_bar->addLayout(createChoices(), 1);
    auto* buttons = new QHBoxLayout;
    m_bar->addLayout(buttons);
    buttons->addStretch();
    buttons->addWidget(createExportButton());
    buttons->addWidget(createPrintButton());

    auto* summary = new QHBoxLayout;
    column()->addLayout(summary);
    summary->addWidget(m_summary, 1);
    summary->addWidget(m_missedFirst);
    m_missedFirst->hide();

    auto* view = add<ClassTableView>(*m_model);
    column()->setStretchFactor(view, 1);
    column()->addWidget(m_answers);
    m_answers->setObjectName("answers");
    // A long word, as a pupil may type, must not widen the section.
    for (Label* label : {m_summary, m_answers})
        setEms(label, &QWidget::setMinimumWidth, 5);
    add<Canvas>(QSizeF(10, 1.6), [](QPainter& painter, const QRectF& rect) {
        paintStateLegend(painter, rect, boardFont(em(0.9), QFont::Normal));
    });

    connect(view, &ClassTableView::cellChosen, this, &FollowUpSection::showAnswers);
    connect(m_missedFirst, &QCheckBox::toggled, this, &FollowUpSection::present);
    connect(m_deck, &QComboBox::currentIndexChanged, this, &FollowUpSection::chooseDeck);
    for (const QComboBox* box : std::array<QComboBox*, 3>{m_class, m_way, m_day})
        connect(box, &QComboBox::currentIndexChanged, this, &FollowUpSection::present);
}

void FollowUpSection::refresh()
{
    // Later calls only read the results again, so that the choices stay as they are.
    if (m_deck->count() > 0)
        return present();
    fillChoices();
    chooseDeck();
}

void FollowUpSection::resizeEvent(QResizeEvent* /*event*/)
{
    m_bar->setDirection(width() < em(m_class->isHidden() ? 50 : 60) ? QBoxLayout::TopToBottom
                                                                    : QBoxLayout::LeftToRight);
}

QLayout* FollowUpSection::createChoices()
{
    auto* row = new QHBoxLayout;
    const auto addBox = [row](QComboBox* box, const QString& name, int stretch) {
        box->setAccessibleName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(box, stretch);
    };
    addBox(m_class, tr("Classe"), 4);
    addBox(m_deck, tr("Paquet"), 6);
    addBox(m_way, tr("Sens"), 5);
    addBox(m_day, tr("Jour"), 5);

    m_way->add(tr("À l’endroit"), quiz::Way::Forward)->add(tr("À l’envers"), quiz::Way::Backward);
    constexpr int daysOffered = 366;
    const QDate today = m_services.sessions.today();
    m_day->add(tr("Aujourd’hui"), {})->add(tr("Hier"), today.addDays(-1));
    for (int days = 2; days < daysOffered; ++days)
        m_day->add(QLocale().toString(today.addDays(-days), u"ddd d MMM"), today.addDays(-days));
    return row;
}

Button* FollowUpSection::createExportButton()
{
    auto* button = new Button(tr("Tableur"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    menu->addAction(tr("Ce que chacun sait…"), this, [this] {
        exportCsv(tr("suivi.csv"),
                  [this] { return ProgressCsv::write(m_services.dataFolder, m_services.storage.reader()); });
    });
    menu->addAction(tr("Les résultats de tous les jeux…"), this,
                    [this] { exportCsv(tr("resultats.csv"), [this] { return m_services.storage.results().csv(); }); });
    return button;
}

Button* FollowUpSection::createPrintButton()
{
    auto* button = new Button(tr("Imprimer"), Glyph::Printer);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const ClassTable& table = m_model->table();
    QAction* grid = menu->addAction(tr("Le tableau…"), this, [this, &table] {
        (new ClassPreview(table, m_services.storage.knowledge(), m_services.sessions.today(), window()))->open();
    });
    QAction* cards = menu->addAction(tr("Les cartes à revoir…"), this, &FollowUpSection::printCards);
    QAction* diplomas = menu->addAction(tr("Les diplômes de ceux qui savent tout…"), this, [this, &table] {
        (new DiplomaPreview(ClassPrintout::diplomas(table, m_services.sessions.today()), window()))->open();
    });
    const auto enable = [=, &table] {
        grid->setEnabled(!table.pupils.empty());
        cards->setEnabled(!table.toReview().empty());
        diplomas->setEnabled(
            std::ranges::any_of(table.pupils, [&table](const auto& pupil) { return table.knowsAll(pupil); }));
    };
    connect(m_model, &QAbstractItemModel::modelReset, this, enable);
    enable();
    return button;
}

void FollowUpSection::fillChoices()
{
    const QSignalBlocker silentClass(m_class);
    const QSignalBlocker silentDeck(m_deck);
    const std::vector<SchoolClass> classes = SchoolClass::all(m_services.dataFolder, m_services.storage.reader());
    for (const AskedDeck& subject : subjectsToFollow(m_services.storage, decksFolder(m_services)))
        m_deck->add(subject.deck.name(), subject);
    for (const SchoolClass& schoolClass : classes)
        m_class->add(schoolClass.name, schoolClass.pupils);
    m_class->add(tr("Tous les profils"), std::nullopt);
    m_class->setHidden(classes.empty());
}

void FollowUpSection::chooseDeck()
{
    const QSignalBlocker silence(m_way);
    const AskedDeck subject = m_deck->value();
    const bool isReversible = quiz::isReversible(subject.deck);
    m_way->setValue(isReversible ? subject.way : quiz::Way::Forward);
    m_way->setEnabled(isReversible);
    present();
}

void FollowUpSection::present()
{
    if (m_deck->count() == 0)
        return;
    ClassTable table;
    try {
        table = ClassTable::read(m_services.storage, {m_deck->value().deck, m_way->value()}, m_day->value(),
                                 m_class->value());
        m_summary->setText(ClassTexts::summary(table));
        announce(m_summary->text());
        showProblem({});
    } catch (const UserError& error) {
        m_summary->clear();
        showProblem(error.sentence());
    }
    constexpr int pairsInView = 12;
    const bool isLong = table.pairCount() > pairsInView;
    m_missedFirst->setVisible(isLong);
    m_answers->setText(table.pupils.empty() ? QString() : tr("Choisissez une case pour voir les réponses données."));
    using Order = ClassTableModel::Order;
    m_model->setTable(std::move(table), isLong && m_missedFirst->isChecked() ? Order::MissedFirst : Order::Deck);
}

void FollowUpSection::showAnswers(int pupil, int pair)
{
    constexpr int triesShown = 3;
    const ClassTable& table = m_model->table();
    try {
        const QString answers = ClassTexts::answers(
            table.pairs[pair], m_services.storage.knowledge().tries(table.subject, table.pupils[pupil].profile.id, pair,
                                                                    triesShown, table.day));
        m_answers->setText(ClassTexts::cell(table, pupil, pair) + ' ' + answers);
        announce(answers);
    } catch (const UserError& error) {
        m_answers->clear();
        showProblem(error.sentence());
    }
}

void FollowUpSection::printCards()
{
    const ClassTable& table = m_model->table();
    std::vector<PairSelection> selections{{tr("Tout le monde"), table.toReview()}};
    for (const ClassTable::Pupil& pupil : table.pupils) {
        if (std::vector<int> pairs = ClassTable::toReview(pupil); !pairs.empty())
            selections.push_back({pupil.profile.name, std::move(pairs)});
    }
    for (const Frontend* frontend : m_frontends) {
        if (const auto* printer = dynamic_cast<const CardPrinter*>(frontend))
            printer->previewCards(table.subject, selections, m_services, window());
    }
}

void FollowUpSection::exportCsv(const QString& suggestedName, const std::function<QByteArray()>& contents)
{
    const FileRequest request{FileRequest::Kind::Save, tr("Exporter les résultats"), tr("Tableaux CSV (*.csv)"),
                              suggestedName};
    askForFile(request, this, [this, contents](const QString& path) {
        try {
            Files::write(path, contents());
            m_services.navigator.say(tr("Les résultats sont enregistrés dans « %1 ».").arg(QFileInfo(path).fileName()),
                                     Tone::News);
        } catch (const UserError& error) {
            m_services.navigator.say(error.saving(path).sentence(), Tone::Failure);
        }
    });
}

} // namespace recre
