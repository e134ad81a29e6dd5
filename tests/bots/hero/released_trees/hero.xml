<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Hero">
  <BehaviorTree ID="Hero">
    <ReactiveFallback name="Hero">
      <ForceFailure name="Shopping blocks nothing">
        <SubTree ID="Shop"/>
      </ForceFailure>
      <IsDead/>
      <ReactiveSequence name="End the match">
        <PickFallingCore/>
        <AttackPrey/>
      </ReactiveSequence>
      <SubTree ID="Flee"/>
      <LieInWait/>
      <SubTree ID="Fight"/>
      <SubTree ID="Obey"/>
      <SubTree ID="Lane"/>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Shop">
    <ReactiveFallback>
      <LearnSkill/>
      <ReactiveSequence name="Follow the build">
        <ShopIsOpen/>
        <Buy/>
      </ReactiveSequence>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Flee">
    <ReactiveFallback>
      <Dodge/>
      <LastGasp/>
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
          <PartingShot/>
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

  <BehaviorTree ID="ShakeOff">
    <ReactiveSequence name="Shake off a pursuer">
      <Chased/>
      <ReactiveFallback>
        <Finish dash="false"/>
        <CastFor use="escape" at="away"/>
        <CastFor use="shield" at="self"/>
        <ReactiveSequence>
          <HealthBelow share="0.5"/>
          <CastFor use="heal" at="self" ultimate="true"/>
        </ReactiveSequence>
        <CastFor use="hinder"/>
      </ReactiveFallback>
    </ReactiveSequence>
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
          <ReactiveFallback>
            <SubTree ID="ShakeOff"/>
            <PartingShot/>
          </ReactiveFallback>
        </ReactiveSequence>
        <ReactiveSequence name="Take the short cut">
          <RecallSavesTime/>
          <SafeToRecall/>
          <Recall/>
        </ReactiveSequence>
        <GoToPlace/>
        <AwaitMonster/>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="Lane">
    <ReactiveFallback>
      <ReactiveSequence name="The tower first">
        <Besieging/>
        <PickStructure/>
        <AttackPrey/>
      </ReactiveSequence>
      <ReactiveSequence name="Last-hit">
        <PickLastHit/>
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
      <ReactiveSequence name="Go shopping in a lull">
        <TripHomePays/>
        <HeadHome/>
      </ReactiveSequence>
      <FollowWave/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
