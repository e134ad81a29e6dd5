<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- Knock back whoever gets close, net the target, and then never stop shooting. -->
  <BehaviorTree ID="Fight_wrenna">
    <ReactiveFallback>
      <ReactiveSequence name="Knock a diver back">
        <TargetWithin distance="290"/>
        <Cast skill="blunt_arrow"/>
      </ReactiveSequence>
      <ReactiveSequence name="Pin and shoot">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="In a gank: control first">
            <Ganking/>
            <OpenWithControl/>
          </ReactiveSequence>
          <Cast skill="snare"/>
          <Cast skill="arrow_storm"/>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <ReactiveSequence name="Net a diver">
        <TargetWithin distance="400"/>
        <Cast skill="snare"/>
      </ReactiveSequence>
      <Poke skill="snare"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
