<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- Charge first: the stun holds the target inside the slow Cave-In. -->
  <BehaviorTree ID="Fight_korrum">
    <ReactiveFallback>
      <ReactiveSequence name="Bring the roof down on a crowd">
        <WouldHit skill="cave_in" heroes="3"/>
        <Cast skill="cave_in"/>
      </ReactiveSequence>
      <ReactiveSequence name="Charge in">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="In a gank: dive in">
            <Ganking/>
            <ReactiveFallback>
              <Cast skill="battering_run"/>
              <Cast skill="cave_in"/>
            </ReactiveFallback>
          </ReactiveSequence>
          <Cast skill="battering_run"/>
          <ReactiveSequence name="Cave in on those who cannot leave">
            <ReactiveFallback>
              <WouldHit skill="cave_in" heroes="2"/>
              <ReactiveSequence name="A held, wounded target">
                <TargetHindered/>
                <TargetHealthBelow share="0.7"/>
              </ReactiveSequence>
            </ReactiveFallback>
            <Cast skill="cave_in"/>
          </ReactiveSequence>
          <Cast skill="bar_the_gate"/>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <Poke skill="bar_the_gate"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
