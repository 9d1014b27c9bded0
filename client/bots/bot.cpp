#include "client/bots/bot.hpp"

#include "protocol/net/enet_transport.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr Duration readyInterval = 1s;

/// After this long without an answer, the server is taken to be gone.
Duration patienceOn(const LinkFaults& link) {
    return 1500ms + 4 * (link.latency + link.jitter);
}

JoinRequest requestFor(const LoadPlan& plan, BotRole role, std::uint64_t number) {
    const bool spectates = role == BotRole::Spectator;
    return {.names = {fmt::format("{} {}", spectates ? "Watcher" : "Tester", number)},
            .password = plan.password,
            .spectate = spectates,
            .room = RoomChoice{.name = plan.room}};
}

OpenTransport openerFor(const LinkFaults& faults, std::uint64_t seed) {
    if (faults.latency == 0s && faults.jitter == 0s && faults.lossPercent == 0) return openClientTransport;
    return [faults, dice = Dice{seed}]() mutable {
        return withFaults(openClientTransport(), faults, dice.next());
    };
}

} // namespace

Bot::Bot(BotContext& context, BotRole role, std::uint64_t number, Instant now)
    : context_(context), seed_(scramble(context.plan.seed) + number), startedAt_(now), now_(now),
      session_(context.server, requestFor(context.plan, role, number), openerFor(context.plan.faults, seed_),
               hooks(), now),
      predictor_(role == BotRole::PredictingPlayer ? std::make_unique<Predictor>() : nullptr) {
    session_.observe(*this);
}

void Bot::update(Instant now, Duration lag) {
    Tally& tally = context_.tally;
    const Duration sinceLast = now - std::exchange(now_, now);
    tally.botTime += sinceLast;
    tally.lag.add(lag);
    if (lag > tickPeriod) {
        tally.behindTime += std::min(lag, sinceLast);
        hiccup_ = lag;
        hiccupEnd_ = now;
    }
    if (joined_ && !ended_) tally.connectedTime += sinceLast;

    session_.update(now);
    followState();
    countTraffic();
    if (!playing() || session_.world() == nullptr || session_.ownSeats().empty()) return;
    sayReady();
    if (predictor_) predict();
}

void Bot::settle(Instant now) {
    if (ended_) return;
    Tally& tally = context_.tally;
    const Duration patience = patienceOn(context_.plan.faults);
    if (joined_) {
        const Duration silence = now_ - worldAt_;
        if (silence > snapshotInterval()) tally.snapshotGap.addWait(lessHiccup(silence), snapshotInterval());
        if (silence > patience + snapshotInterval() || !playing()) {
            tally.dropped.add({Cause::ConnectionLost, "The server stopped answering."});
            --tally.connected;
            ended_ = true;
        }
    } else if (!context_.welcome || now - startedAt_ > 4 * patience) {
        tally.refused.add(
            {Cause::NoReply, fmt::format("No reply from {} by the end of the test. Is the server running?",
                                         toString(context_.server))});
    }
}

void Bot::leave(Instant now) {
    if (leaving()) return;
    if (joined_ && !ended_) --context_.tally.connected;
    // A server that has gone silent will not confirm a goodbye.
    leftAt_ = ended_ ? now - patienceOn(context_.plan.faults) : now;
    ended_ = true;
    session_.leave(now);
}

bool Bot::finished() const {
    return ended_ &&
           (session_.socket() < 0 || (leftAt_ && now_ - *leftAt_ > patienceOn(context_.plan.faults)));
}

void Bot::matchBegan(const Match& /*match*/) {
    deeds_.reset();
    driver_.reset();
    if (predictor_) predictor_->reset();
}

void Bot::ticked(const TickRecord& record) {
    worldAt_ = now_;
    const auto seats = session_.ownSeats();
    if (seats.empty()) {
        deeds_.reset();
    } else if (deeds_ && deeds_->seat() == seats.front()) {
        deeds_->count(record.world, context_.tally);
    } else {
        deeds_.emplace(record.world, seats.front());
        driver_.emplace(seats.front(), context_.plan.skill, seed_);
    }
}

SessionHooks Bot::hooks() {
    return {.input = [this](int /*player*/) { return drive(); },
            .load = [this](const LoadReport& report) { takeLoad(report); },
            .snapshot = [this](Duration gap, std::size_t bytes) { countSnapshot(gap, bytes); },
            .inputAcknowledged =
                [this](Duration latency) { context_.tally.inputLatency.add(lessHiccup(latency)); }};
}

Input Bot::drive() {
    return driver_ ? driver_->drive(*session_.world(), *session_.match()) : Input{};
}

void Bot::takeLoad(const LoadReport& report) {
    // A report with fewer ticks was overtaken, or comes from a server that has been restarted.
    if (context_.load && report.tickTimes.count() > context_.load->tickTimes.count()) {
        addLoad(context_.tally.server, loadBetween(*context_.load, report));
    }
    context_.load = report;
}

void Bot::countSnapshot(Duration gap, std::size_t bytes) {
    context_.tally.snapshotBytes += bytes;
    context_.tally.snapshotGap.addWait(lessHiccup(gap), snapshotInterval());
}

/// Takes out of a wait that ends now the part that the tester spent on its last hiccup.
Duration Bot::lessHiccup(Duration wait) const {
    return wait - std::clamp(hiccupEnd_ - (now_ - wait), Duration{}, hiccup_);
}

Duration Bot::snapshotInterval() const {
    return tickPeriod * session_.welcome()->framesPerSnapshot;
}

void Bot::followState() {
    if (ended_) return;
    Tally& tally = context_.tally;
    // The server welcomes a bot before it looks for a room, and may yet refuse it.
    if (!joined_ && playing() && session_.room()) {
        joined_ = true;
        worldAt_ = now_;
        context_.welcome = session_.welcome();
        ++tally.joined;
        ++tally.connected;
        tally.joinTime.add(now_ - startedAt_);
    }
    const auto& farewell = session_.farewell();
    if (!farewell) return;

    ended_ = true;
    if (joined_) --tally.connected;
    if (farewell->cause == Cause::NoSocket) {
        ++tally.socketsDenied;
    } else {
        (joined_ ? tally.dropped : tally.refused).add(*farewell);
    }
}

void Bot::countTraffic() {
    const SessionStats stats = session_.stats();
    Tally& tally = context_.tally;
    tally.snapshots += stats.snapshots - counted_.snapshots;
    tally.snapshotsMissed += stats.snapshotsMissed - counted_.snapshotsMissed;
    tally.keyframes += stats.keyframes - counted_.keyframes;
    tally.checksumMismatches += stats.checksumMismatches - counted_.checksumMismatches;
    tally.resumed += stats.resumes - counted_.resumes;
    tally.traffic.bytesSent += stats.traffic.bytesSent - counted_.traffic.bytesSent;
    tally.traffic.bytesReceived += stats.traffic.bytesReceived - counted_.traffic.bytesReceived;
    tally.traffic.datagramsSent += stats.traffic.datagramsSent - counted_.traffic.datagramsSent;
    tally.traffic.datagramsReceived += stats.traffic.datagramsReceived - counted_.traffic.datagramsReceived;
    counted_ = stats;
}

void Bot::sayReady() {
    if (now_ < nextReady_) return;
    nextReady_ = now_ + readyInterval;
    const RoomState& room = *session_.room();
    const bool waits = room.stage == RoomStage::Lobby || room.stage == RoomStage::Results;
    if (waits && !room.seats[session_.ownSeats().front()].ready) session_.send(Ready{true});
}

void Bot::predict() {
    const PredictionStats before = predictor_->stats();
    predictedEvents_.clear();
    predictor_->update(session_, predictedEvents_);
    context_.tally.predictedTicks += predictor_->stats().ticks - before.ticks;
    context_.tally.correctedTicks += predictor_->stats().correctedTicks - before.correctedTicks;
}

} // namespace redoubt
