#include "app/games/quiz/QuizTexts.h"

namespace recre::quiz {

QuizTexts::QuizTexts(Model& model, Scene& scene, Services& services)
    : GameTexts(model, services), m_model(model), m_scene(scene)
{
    connect(&model, &Model::answered, this, &QuizTexts::onAnswered);
    connect(&model, &GameModel::moved, this, &QuizTexts::showHint);
    connect(&model, &GameModel::rebuilt, this, &QuizTexts::showHint);
    connect(&scene, &Scene::shownChanged, this, &GameTexts::statusChanged);
}

GameInfo QuizTexts::gameInfo() const
{
    return {m_model.setup().seatCount() == 1
                ? tr("Trouvez la bonne réponse du premier coup.")
                : tr("Répondez à tour de rôle : qui en trouvera le plus du premier coup ?")};
}

Status QuizTexts::status() const
{
    const bool isSolo = m_model.setup().seatCount() == 1;
    Status status;
    for (int seat = 0; const int score : m_model.scores()) {
        SeatLine line{.counters = {{QString::number(score), tr("points", nullptr, score)}},
                      .isToMove = !isSolo && !m_model.isOver() && seat == m_scene.shownSeat()};
        if (m_model.options().hasClock && isSolo)
            line.counters.push_back(clock());
        if (!m_model.options().otherDecks.empty() && m_model.player(seat).isPerson())
            line.detail = m_model.options().deckOf(seat).name();
        else if (m_pupil == m_scene.profileOf(0) && !m_model.isOver())
            line.detail = m_known;
        status.seats.push_back(line);
        if (score > 0 && !isSolo)
            status.spoken << tr("%1 : %n points.", nullptr, score).arg(nameOf(seat));
        ++seat;
    }
    if (!m_model.isOver() && !m_scene.awaitsAnyone()) {
        if (!isSolo)
            status.spoken << turnText(m_model.seatToMove());
        status.spoken << tr("Question : %1").arg(m_scene.questionText());
    }
    return status;
}

Ending QuizTexts::ending() const
{
    const int length = m_model.round(0).length();
    const int best = std::ranges::max(m_model.scores());
    if (m_model.setup().seatCount() > 1)
        return {summary(), tr("%1 sur %2 du premier coup.").arg(best).arg(length)};
    if (best == length)
        return {tr("Sans faute !"), tr("Tout juste du premier coup.")};

    constexpr int mostNamed = 3;
    const std::vector<FacePair> pairs = m_model.options().pairsOf(0);
    QStringList missed;
    for (const FirstTry& first : m_model.round(0).firstTries()) {
        if (!first.isRight() && missed.size() < mostNamed)
            missed << shownText(pairs.at(first.pair)[0]);
    }
    const QString list = missed.join(", ") + (length - best > mostNamed ? "…" : "");
    return {2 * best > length ? tr("Bravo !") : tr("C’est fini !"), tr("À revoir : %1").arg(list)};
}

void QuizTexts::begin()
{
    showHint();
    m_pupil = m_scene.profileOf(0);
    if (!m_pupil || m_model.setup().seatCount() > 1)
        return;
    const Options& options = m_model.options();
    const DeckKnowledge knowledge = readOrEmpty([&] {
        return services().storage.knowledge().find({options.deck, options.wayFor(options.deck)}, *m_pupil);
    });
    if (const int known = knowledge.count(PairState::Known); known > 0)
        m_known = tr("%n sur %1 déjà sues", nullptr, known).arg(options.deck.questions().size());
}

void QuizTexts::onAnswered(const MarkedAnswer& answer)
{
    if (answer.verdict == Verdict::Almost)
        emit happened(tr("Presque ! Vérifiez les accents."));
    else if (answer.verdict == Verdict::Right)
        emit happened(tr("Bonne réponse : %1.").arg(shownText(answer.question.answer)));
    else
        emit happened(tr("Non, la réponse était : %1.").arg(shownText(answer.question.answer)));
}

void QuizTexts::showHint()
{
    const Question& question = m_model.question();
    if (m_model.isOver() || !question.isHinted)
        setTip({});
    else if (!question.choices.empty())
        setTip({tr("Indice"), tr("Il ne reste que deux réponses.")});
    else if (shownText(question.answer).size() == 1)
        setTip({tr("Indice"), tr("La réponse s’écrit avec un seul signe.")});
    else
        setTip({tr("Indice"), tr("La réponse commence par « %1 ».").arg(question.hintText())});
}

} // namespace recre::quiz
