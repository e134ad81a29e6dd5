<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- Allies come before damage. -->
  <BehaviorTree ID="Fight_solenne">
    <ReactiveFallback>
      <ReactiveSequence name="Save the dying">
        <PickAlly below="0.35" within="850" hit="true"/>
        <ReactiveFallback>
          <Cast skill="daybreak" at="ally"/>
          <CastFor use="heal" at="ally"/>
        </ReactiveFallback>
      </ReactiveSequence>
      <ReactiveSequence name="Mend the hurt">
        <PickAlly below="0.65"/>
        <Cast skill="mend" at="ally"/>
      </ReactiveSequence>
      <ReactiveSequence name="Hold it for the others">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="In a gank: control first">
            <Ganking/>
            <OpenWithControl/>
          </ReactiveSequence>
          <Cast skill="glare"/>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <Poke skill="glare"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
