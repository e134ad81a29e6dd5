<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <BehaviorTree ID="Fight">
    <ReactiveSequence>
      <MayFight/>
      <PickBestTarget/>
      <ReactiveFallback>
        <Finish/>
        <!-- A hero with a tree named Fight_ITS_ID gets that one here. -->
        <SubTree ID="HeroFight"/>
        <ReactiveSequence name="Give ground">
          <WouldLose/>
          <ReactiveFallback>
            <StandGround/>
            <KeepAway/>
          </ReactiveFallback>
        </ReactiveSequence>
        <ReactiveSequence name="Hit back">
          <Provoked/>
          <TradePays/>
          <AttackTarget/>
        </ReactiveSequence>
        <ReactiveSequence name="Take a blow that is on offer">
          <TradePays before_farm="true"/>
          <AttackTarget/>
        </ReactiveSequence>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="WorthFighting">
    <ReactiveSequence>
      <ReactiveFallback name="No rash dives">
        <Inverter>
          <TargetUnderTower/>
        </Inverter>
        <MayDive/>
      </ReactiveFallback>
      <ReactiveFallback>
        <ReactiveSequence name="Under orders">
          <Ganking/>
          <Inverter>
            <HasJustRun/>
          </Inverter>
        </ReactiveSequence>
        <ReactiveSequence name="On its own judgement">
          <CanCatch/>
          <ReactiveFallback>
            <ReactiveSequence name="The fight pays">
              <FightPays/>
              <Commit/>
            </ReactiveSequence>
            <Committed/>
          </ReactiveFallback>
        </ReactiveSequence>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>

  <!-- For every hero to which no pack gives a tree of its own. -->
  <BehaviorTree ID="HeroFight">
    <ReactiveFallback>
      <ReactiveSequence name="Fight">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <CastBest stance="fight"/>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <CastBest name="Poke"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
