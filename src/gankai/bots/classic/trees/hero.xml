<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Hero">
  <!-- The base design. Shop, ShakeOff and each hero's way of fighting are the built-in ones. -->
  <BehaviorTree ID="Hero">
    <ReactiveFallback name="Hero">
      <ForceFailure name="Shopping blocks nothing">
        <SubTree ID="Shop"/>
      </ForceFailure>
      <IsDead/>
      <SubTree ID="Flee"/>
      <LieInWait/>
      <SubTree ID="Fight"/>
      <SubTree ID="Obey"/>
      <SubTree ID="Lane"/>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Flee">
    <ReactiveFallback>
      <ReactiveSequence name="Patch up">
        <NeedsPatchingUp/>
        <CastFor use="heal" at="self"/>
      </ReactiveSequence>
      <LeaveTowerFire/>
      <ReactiveSequence name="Get out and heal">
        <ReactiveFallback>
          <StillRecovering/>
          <ReactiveSequence>
            <NearDeath/>
            <HeadHome/>
          </ReactiveSequence>
        </ReactiveFallback>
        <ReactiveFallback>
          <SubTree ID="ShakeOff"/>
          <FetchHealth/>
          <Rest/>
          <ReactiveSequence name="Recall once safe">
            <SafeToRecall/>
            <Recall/>
          </ReactiveSequence>
          <RunHome/>
        </ReactiveFallback>
      </ReactiveSequence>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Obey">
    <ReactiveSequence>
      <HasOrder/>
      <ReactiveFallback>
        <ReactiveSequence name="Clear the camp">
          <PickMonster/>
          <ReactiveFallback>
            <CastOnMonster/>
            <AttackPrey/>
          </ReactiveFallback>
        </ReactiveSequence>
        <ReactiveSequence name="Cover the retreat">
          <Inverter>
            <MayFight/>
          </Inverter>
          <SubTree ID="ShakeOff"/>
        </ReactiveSequence>
        <ReactiveSequence name="Take the short cut">
          <RecallSavesTime/>
          <SafeToRecall/>
          <Recall/>
        </ReactiveSequence>
        <TakePlace/>
        <GoToPlace/>
        <AwaitMonster/>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="Lane">
    <ReactiveFallback>
      <ReactiveSequence name="Last-hit">
        <PickLastHit/>
        <AttackPrey/>
      </ReactiveSequence>
      <ReactiveSequence name="Deny">
        <PickDeny/>
        <AttackPrey/>
      </ReactiveSequence>
      <ReactiveSequence name="Change lane">
        <SentElsewhere/>
        <FollowWave/>
      </ReactiveSequence>
      <ReactiveSequence name="Let the minions take the blows">
        <UnderMinionFire/>
        <StepBack/>
      </ReactiveSequence>
      <AwaitLastHit/>
      <ReactiveSequence name="Harass">
        <HarassPays/>
        <AttackTarget/>
      </ReactiveSequence>
      <ReactiveSequence name="Take the tower">
        <PickStructure/>
        <AttackPrey/>
      </ReactiveSequence>
      <ReactiveSequence name="Push">
        <ShouldPush/>
        <PickMinion/>
        <ReactiveFallback>
          <ClearWave/>
          <AttackPrey/>
        </ReactiveFallback>
      </ReactiveSequence>
      <ReactiveSequence name="Kill what roams">
        <PickRoamer/>
        <AttackPrey/>
      </ReactiveSequence>
      <ReactiveSequence name="Go shopping in a lull">
        <TripHomePays/>
        <HeadHome/>
      </ReactiveSequence>
      <FollowWave/>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Fight">
    <ReactiveSequence>
      <MayFight/>
      <PickTarget switch="false"/>
      <ReactiveFallback>
        <Finish/>
        <!-- A hero with a tree named Fight_ITS_ID gets that one here. -->
        <SubTree ID="HeroFight"/>
        <ReactiveSequence name="Give ground">
          <Outmatched/>
          <KeepAway/>
        </ReactiveSequence>
        <ReactiveSequence name="Hit back">
          <Provoked/>
          <HarassPays/>
          <AttackTarget/>
        </ReactiveSequence>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="WorthFighting">
    <ReactiveSequence>
      <Inverter name="No dives">
        <TargetUnderTower/>
      </Inverter>
      <ReactiveFallback>
        <Ganking/>
        <ReactiveSequence name="On its own judgement">
          <CanCatch/>
          <ReactiveFallback>
            <ReactiveSequence name="A kill is on">
              <ComboKills/>
              <SurvivesAnswer/>
              <Commit/>
            </ReactiveSequence>
            <ReactiveSequence name="The duel pays">
              <WinsDuel/>
              <Commit/>
            </ReactiveSequence>
            <Committed/>
          </ReactiveFallback>
        </ReactiveSequence>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>
</root>
