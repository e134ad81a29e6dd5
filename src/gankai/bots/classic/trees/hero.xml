<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Hero">
  <!-- The base design. Each hero of the arena fights by its built-in tree. -->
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

  <!-- For a hero with no tree of its own: every choice is read from its skill sheets. -->
  <BehaviorTree ID="HeroFight">
    <ReactiveFallback>
      <ReactiveSequence name="Save whoever is falling">
        <PickAlly below="0.5" hit="true"/>
        <ReactiveFallback>
          <CastFor use="shield" at="ally"/>
          <CastFor use="heal" at="ally" ultimate="true"/>
        </ReactiveFallback>
      </ReactiveSequence>
      <ReactiveSequence name="Run the combo">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="Its part in a gank">
            <Ganking/>
            <ReactiveFallback>
              <ReactiveSequence name="Dive in">
                <HasRole role="tank"/>
                <CastFor use="engage" ultimate="true"/>
              </ReactiveSequence>
              <OpenWithControl/>
            </ReactiveFallback>
          </ReactiveSequence>
          <CastFor use="control" ultimate="true"/>
          <ReactiveSequence name="Close the gap">
            <TargetOutOfRange/>
            <CastFor use="engage"/>
          </ReactiveSequence>
          <CastFor use="boost" ultimate="true"/>
          <CastFor use="damage" ultimate="true"/>
          <ReactiveSequence name="Finish the wounded">
            <TargetHealthBelow share="0.4"/>
            <CastFor use="finish" ultimate="true"/>
          </ReactiveSequence>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <Poke/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
